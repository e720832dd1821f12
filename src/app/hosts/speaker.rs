//! Sound everywhere but on the web. Without a device there is silence.

use std::{
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread,
};

use cpal::{
    ErrorKind,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::playback::{Output, Playback};
use crate::base::prelude::*;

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
    thread::spawn(move || Playback::run(&sounds, open));
    sender
}

fn open(output: Output) -> Option<cpal::Stream> {
    #[cfg(target_os = "ios")]
    super::ios::audio_session::activate();
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate, source) = (config.channels.into(), config.sample_rate, output.clone());
    let fill = move |samples: &mut [f32], _: &_| source.fill(samples, channels, rate);
    let fail = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied) {
            output.fail();
        }
    };
    let stream = device.build_output_stream(config, fill, fail, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
