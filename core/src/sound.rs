//! The game's sounds, made from a few plucked notes so that every shell plays the same ones.

use std::f32::consts::TAU;

const SAMPLE_RATE: u32 = 22_050;

/// A short sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "snake_case"))]
pub enum Sound {
    /// A digit went in.
    Digit,
    /// A note changed.
    Note,
    /// Something was erased, undone or redone.
    Erase,
    /// A row, column or box was completed.
    House,
    /// A mistake.
    Mistake,
    /// The game was won.
    Win,
    /// The game was lost.
    Loss,
}

/// A sound, ready to play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct SoundFile {
    /// Which one.
    pub sound: Sound,
    /// A WAV file: 16 bits, one channel.
    #[cfg_attr(feature = "typescript", serde(with = "serde_bytes"), tsify(type = "Uint8Array"))]
    pub wav: Vec<u8>,
}

/// Every sound, for a shell to load once.
pub fn sounds() -> Vec<SoundFile> {
    use Sound::*;
    let all = [Digit, Note, Erase, House, Mistake, Win, Loss];
    all.map(|sound| SoundFile { sound, wav: sound.wav() }).into()
}

/// Notes as semitones above the A at 440 Hz, the time between them and their ring, in seconds.
struct Tune {
    semitones: &'static [i8],
    spacing: f32,
    ring: f32,
    volume: f32,
}

impl Sound {
    fn wav(self) -> Vec<u8> {
        let tune = |semitones, spacing, ring, volume| Tune { semitones, spacing, ring, volume };
        let samples = match self {
            Self::Digit => tune(&[7], 0.0, 0.14, 0.30),
            Self::Note => tune(&[17], 0.0, 0.06, 0.16),
            Self::Erase => tune(&[-2], 0.0, 0.09, 0.24),
            Self::House => tune(&[7, 12, 19], 0.06, 0.30, 0.26),
            Self::Mistake => tune(&[-7, -8], 0.09, 0.20, 0.34),
            Self::Win => tune(&[0, 3, 5, 7, 12, 15, 19, 24], 0.11, 0.80, 0.22),
            Self::Loss => tune(&[0, -4, -7, -12], 0.18, 0.55, 0.28),
        }
        .samples();

        let size = 2 * samples.len() as u32;
        let (pcm, channels, bytes_per_sample, bits) = (1u16, 1u16, 2u16, 16u16);
        let header: [&[u8]; 12] = [
            b"RIFF",
            &(36 + size).to_le_bytes(),
            b"WAVEfmt ",
            &16u32.to_le_bytes(),
            &pcm.to_le_bytes(),
            &channels.to_le_bytes(),
            &SAMPLE_RATE.to_le_bytes(),
            &(2 * SAMPLE_RATE).to_le_bytes(),
            &bytes_per_sample.to_le_bytes(),
            &bits.to_le_bytes(),
            b"data",
            &size.to_le_bytes(),
        ];
        header.concat().into_iter().chain(samples.into_iter().flat_map(i16::to_le_bytes)).collect()
    }
}

impl Tune {
    fn samples(&self) -> Vec<i16> {
        let seconds = self.spacing * (self.semitones.len() - 1) as f32 + self.ring;
        let sample = |n: u32| {
            let time = n as f32 / SAMPLE_RATE as f32;
            let notes = self.semitones.iter().enumerate();
            let sum: f32 =
                notes.map(|(n, &pitch)| self.pluck(pitch, time - self.spacing * n as f32)).sum();
            (sum * self.volume * f32::from(i16::MAX)) as i16
        };
        (0..(seconds * SAMPLE_RATE as f32) as u32).map(sample).collect()
    }

    fn pluck(&self, semitones: i8, time: f32) -> f32 {
        if !(0.0..self.ring).contains(&time) {
            return 0.0;
        }
        let angle = TAU * 440.0 * (f32::from(semitones) / 12.0).exp2() * time;
        // Starting and ending at silence keeps the speaker from clicking.
        let envelope = (time / 0.003).min(1.0) * (1.0 - time / self.ring).powi(4);
        envelope * (angle.sin() + 0.3 * envelope * (2.0 * angle).sin())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_a_whole_wav_that_is_audible_and_never_clips() {
        for SoundFile { sound, wav } in sounds() {
            let size = |at: usize| u32::from_le_bytes(wav[at..at + 4].try_into().unwrap()) as usize;
            assert_eq!((size(4), size(40)), (wav.len() - 8, wav.len() - 44));
            let samples = wav[44..].chunks(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
            let peak = samples.map(i16::unsigned_abs).max().unwrap();
            assert!((3_000..30_000).contains(&peak), "{sound:?} peaks at {peak}");
        }
    }
}
