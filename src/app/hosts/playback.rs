//! Keeps a sound device open while sounds come, and opens it again when it has stopped.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::Receiver},
    time::{Duration, Instant},
};

use super::mixer::Mixer;

/// An open device drains the battery even in silence, and opening one delays a sound.
const KEEP_OPEN: Duration = Duration::from_secs(8);
/// A device that has asked for nothing for this long has stopped. After a call, or Siri, iOS stops
/// it with no error.
const STALLED_AFTER: Duration = Duration::from_secs(1);

/// What an open device's callbacks hold.
#[derive(Clone)]
pub(super) struct Output(Arc<Mutex<State>>);

struct State {
    mixer: Mixer,
    /// `None` once it has failed, as when the headphones are pulled out.
    last_filled: Option<Instant>,
}

impl Output {
    fn new() -> Self {
        let state = State { mixer: Mixer::default(), last_filled: Some(Instant::now()) };
        Self(Arc::new(Mutex::new(state)))
    }

    pub fn fill(&self, samples: &mut [f32], channels: usize, rate: u32) {
        let mut state = self.state();
        state.mixer.fill(samples, channels, rate);
        state.last_filled = state.last_filled.map(|_| Instant::now());
    }

    pub fn fail(&self) {
        self.state().last_filled = None;
    }

    fn has_stopped(&self) -> bool {
        self.state().last_filled.is_none_or(|then| then.elapsed() > STALLED_AFTER)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The device, while one is open.
pub(super) struct Playback<D>(Option<(Output, D)>);

impl<D> Playback<D> {
    /// Plays until no more sounds can come. `open` starts a device, which runs until it is dropped.
    pub fn run(sounds: &Receiver<Arc<[f32]>>, open: impl Fn(Output) -> Option<D>) {
        while let Ok(first) = sounds.recv() {
            let mut playback = Self(None);
            let more = std::iter::from_fn(|| sounds.recv_timeout(KEEP_OPEN).ok());
            [first].into_iter().chain(more).for_each(|sound| playback.play(sound, &open));
        }
    }

    fn play(&mut self, sound: Arc<[f32]>, open: impl FnOnce(Output) -> Option<D>) {
        self.0.take_if(|(output, _)| output.has_stopped());
        if self.0.is_none() {
            let output = Output::new();
            self.0 = open(output.clone()).map(|device| (output, device));
        }
        if let Some((output, _)) = &self.0 {
            output.state().mixer.play(sound);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::platform::SAMPLE_RATE;

    fn heard(playback: &Playback<()>) -> f32 {
        let mut samples = [0.0];
        playback.0.as_ref().unwrap().0.fill(&mut samples, 1, SAMPLE_RATE);
        samples[0]
    }

    #[test]
    fn a_device_that_failed_fell_silent_or_was_missing_is_opened_for_the_next_sound() {
        let fall_silent = |output: &Output| {
            output.state().last_filled = Some(Instant::now() - 2 * STALLED_AFTER);
        };
        let mut playback = Playback(None);
        playback.play([0.125].into(), |_| None);
        playback.play([0.25].into(), |_| Some(()));
        assert_eq!(heard(&playback), 0.25);
        for stop in [Output::fail, fall_silent] {
            playback.play([0.125].into(), |_| panic!("a running device is kept"));
            stop(&playback.0.as_ref().unwrap().0);
            playback.play([0.5].into(), |_| Some(()));
            assert_eq!(heard(&playback), 0.5, "only the new sound, on a new device");
        }
    }

    #[test]
    fn sounds_that_come_together_share_a_device() {
        let ((sender, sounds), opened) = (std::sync::mpsc::channel(), Mutex::new(Vec::new()));
        [0.25, 0.5].into_iter().for_each(|sample| sender.send([sample].into()).unwrap());
        drop(sender);
        Playback::run(&sounds, |output| opened.lock().map(|mut all| all.push(output)).ok());
        let [output] = &opened.into_inner().unwrap()[..] else { panic!("not opened once") };
        assert_eq!(heard(&Playback(Some((output.clone(), ())))), 0.75);
    }
}
