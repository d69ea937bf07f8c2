//! The 64-bit FNV-1a hash. Saves hold its values, so it can never change.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Digest(pub u64);

impl Digest {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(0xcbf2_9ce4_8422_2325).and(bytes)
    }

    /// The hash of what came before and then these bytes.
    pub fn and(self, bytes: impl AsRef<[u8]>) -> Self {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(bytes.as_ref().iter().fold(self.0, mix))
    }
}
