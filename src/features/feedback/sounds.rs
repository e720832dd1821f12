//! The sounds, made from struck notes: a sine and one overtone, dying away.

use std::{f32::consts::TAU, sync::Arc};

use crate::base::platform::SAMPLE_RATE;

/// From least to most important.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sound {
    Turn,
    Stone,
    Refusal,
    Match,
    Win,
    Call,
    LowTime,
}

struct Tune {
    hertz: &'static [f32],
    /// Seconds from one note to the next.
    beat: f32,
    /// Seconds that a note lasts.
    ring: f32,
    volume: f32,
}

impl Sound {
    pub const COUNT: usize = Self::LowTime as usize + 1;

    fn tune(self) -> Tune {
        match self {
            Self::Turn => Tune { hertz: &[880.0], beat: 0.0, ring: 0.045, volume: 0.07 },
            Self::Stone => Tune { hertz: &[330.0, 1245.0], beat: 0.0, ring: 0.07, volume: 0.1 },
            Self::Refusal => Tune { hertz: &[233.1, 196.0], beat: 0.09, ring: 0.14, volume: 0.14 },
            Self::Match => Tune { hertz: &[587.3, 880.0], beat: 0.1, ring: 0.5, volume: 0.1 },
            Self::Win => {
                Tune { hertz: &[587.3, 740.0, 880.0, 1174.7], beat: 0.1, ring: 0.8, volume: 0.1 }
            }
            Self::Call => {
                Tune { hertz: &[987.8, 784.0, 987.8], beat: 0.18, ring: 0.6, volume: 0.16 }
            }
            Self::LowTime => Tune { hertz: &[1046.5; 3], beat: 0.14, ring: 0.11, volume: 0.18 },
        }
    }

    pub fn samples(self) -> Arc<[f32]> {
        let Tune { hertz, beat, ring, volume } = self.tune();
        let in_samples = |seconds: f32| (seconds * SAMPLE_RATE as f32) as usize;
        let mut samples = vec![0.0; in_samples(beat) * (hertz.len() - 1) + in_samples(ring)];
        for (note, hertz) in hertz.iter().enumerate() {
            let span = samples.iter_mut().skip(note * in_samples(beat)).take(in_samples(ring));
            for (index, sample) in span.enumerate() {
                let time = index as f32 / SAMPLE_RATE as f32;
                // It starts and ends at nothing, or it would click.
                let envelope = (time / 0.003).min(1.0) * (1.0 - time / ring).powi(4);
                let phase = TAU * hertz * time;
                *sample += volume * envelope * (phase.sin() + 0.2 * envelope * (3.0 * phase).sin());
            }
        }
        samples.into()
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_quiet_and_ends_without_a_click() {
        for sound in [Turn, Stone, Refusal, Match, Win, Call, LowTime] {
            let samples = sound.samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.03..0.3).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(
                samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4,
                "{sound:?}"
            );
        }
    }
}
