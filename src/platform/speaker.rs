//! Sound everywhere but on the web. Without a device there is silence.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;
use cpal::{
    ErrorKind,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::{Request, mixer::Mixer};

/// An open device drains the battery even in silence, and opening one delays a sound.
const KEEP_OPEN: Duration = Duration::from_secs(8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, serve_requests);
}

fn serve_requests(
    mut requests: MessageReader<Request>,
    mut speaker: Local<Option<Sender<Arc<[f32]>>>>,
) {
    for request in requests.read() {
        if let Request::Sound(samples) = request {
            let _ = speaker.get_or_insert_with(start).send(samples.clone());
        }
    }
}

/// Opening a device can take a tenth of a second, so it has a thread.
fn start() -> Sender<Arc<[f32]>> {
    let (sender, sounds) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(first) = sounds.recv() {
            play_until_quiet(first, &sounds);
        }
    });
    sender
}

fn play_until_quiet(first: Arc<[f32]>, sounds: &Receiver<Arc<[f32]>>) {
    let mut output = Output::open();
    let mut next = Some(first);
    while let Some(sound) = next {
        if output.as_ref().is_some_and(|output| output.broken.load(Ordering::Relaxed)) {
            output = Output::open();
        }
        if let Some(Ok(mut mixer)) = output.as_ref().map(|output| output.mixer.lock()) {
            mixer.play(sound);
        }
        next = sounds.recv_timeout(KEEP_OPEN).ok();
    }
}

struct Output {
    mixer: Arc<Mutex<Mixer>>,
    /// Set when, say, the headphones are pulled out.
    broken: Arc<AtomicBool>,
    _stream: cpal::Stream,
}

impl Output {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        let (channels, rate) = (usize::from(config.channels), config.sample_rate);
        let (mixer, broken) = (Arc::<Mutex<Mixer>>::default(), Arc::<AtomicBool>::default());
        let (source, fault) = (mixer.clone(), broken.clone());
        let fill = move |output: &mut [f32], _: &_| match source.lock() {
            Ok(mut mixer) => mixer.fill(output, channels, rate),
            Err(_) => output.fill(0.0),
        };
        let fail = move |error: cpal::Error| {
            if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
                fault.store(true, Ordering::Relaxed);
            }
        };
        let stream = device.build_output_stream(config, fill, fail, None).ok()?;
        stream.play().ok()?;
        Some(Self { mixer, broken, _stream: stream })
    }
}
