//! Adds up the sounds that are playing, at the output's own rate.

use std::sync::Arc;

use crate::base::platform::SAMPLE_RATE;

/// Past this many at once the oldest sound is cut off.
const MAX_VOICES: usize = 16;

#[derive(Default)]
pub(super) struct Mixer(Vec<Voice>);

struct Voice {
    samples: Arc<[f32]>,
    position: f64,
}

impl Mixer {
    pub fn play(&mut self, samples: Arc<[f32]>) {
        if self.0.len() == MAX_VOICES {
            self.0.remove(0);
        }
        self.0.push(Voice { samples, position: 0.0 });
    }

    /// Writes the next frames, each with the same value in all its channels.
    pub fn fill(&mut self, output: &mut [f32], channels: usize, rate: u32) {
        let stride = f64::from(SAMPLE_RATE) / f64::from(rate);
        for frame in output.chunks_mut(channels) {
            let sum: f32 = self.0.iter_mut().map(|voice| voice.advance(stride)).sum();
            frame.fill(sum.clamp(-1.0, 1.0));
        }
        self.0.retain(|voice| voice.position < voice.samples.len() as f64);
    }
}

impl Voice {
    fn advance(&mut self, stride: f64) -> f32 {
        let sample = |index: usize| self.samples.get(index).copied().unwrap_or(0.0);
        let (index, between) = (self.position as usize, self.position.fract() as f32);
        let value = sample(index) * (1.0 - between) + sample(index + 1) * between;
        self.position += stride;
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next<const N: usize>(mixer: &mut Mixer, channels: usize, rate: u32) -> [f32; N] {
        let mut output = [9.0; N];
        mixer.fill(&mut output, channels, rate);
        output
    }

    #[test]
    fn a_sound_plays_once_in_every_channel_over_what_is_playing() {
        let mut mixer = Mixer::default();
        mixer.play([0.25, 0.5, 0.75].into());
        assert_eq!(next(&mut mixer, 2, SAMPLE_RATE), [0.25, 0.25]);
        mixer.play([0.25, 0.5].into());
        assert_eq!(next(&mut mixer, 1, SAMPLE_RATE), [0.75, 1.0, 0.0]);
        assert!(mixer.0.is_empty());
    }

    #[test]
    fn a_faster_output_keeps_the_pitch() {
        let mut mixer = Mixer::default();
        mixer.play([0.0, 1.0].into());
        assert_eq!(next(&mut mixer, 1, 2 * SAMPLE_RATE), [0.0, 0.5, 1.0, 0.5, 0.0]);
    }

    #[test]
    fn sounds_do_not_pile_up_while_nothing_listens() {
        let mut mixer = Mixer::default();
        (0..100).for_each(|_| mixer.play([1.0 / 64.0].into()));
        assert_eq!(next(&mut mixer, 1, SAMPLE_RATE), [MAX_VOICES as f32 / 64.0]);
    }
}
