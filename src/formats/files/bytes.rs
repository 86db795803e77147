//! Reading a binary file from the front. Running out of bytes is always [`ImportError::CutOff`].

use crate::formats::{ImportError, Source};

#[derive(Clone, Copy)]
pub struct Bytes<'a> {
    pub rest: &'a [u8],
    pub source: Source,
}

impl<'a> Bytes<'a> {
    /// The next `length` bytes, to be read on their own.
    pub fn take(&mut self, length: usize) -> Result<Self, ImportError> {
        let taken = self.rest.split_off(..length).ok_or(ImportError::CutOff(self.source))?;
        Ok(Self { rest: taken, ..*self })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ImportError> {
        Ok(self.take(N)?.rest.try_into().expect("as many were taken"))
    }

    /// Big-endian, as Adobe's formats are.
    pub fn u16(&mut self) -> Result<u16, ImportError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u32(&mut self) -> Result<usize, ImportError> {
        Ok(u32::from_be_bytes(self.array()?) as usize)
    }

    pub fn floats<const N: usize>(&mut self) -> Result<[f32; N], ImportError> {
        let mut floats = [0.0; N];
        for float in &mut floats {
            *float = f32::from_be_bytes(self.array()?);
        }
        Ok(floats)
    }

    pub fn little_u16(&mut self) -> Result<usize, ImportError> {
        Ok(u16::from_le_bytes(self.array()?).into())
    }

    pub fn little_u32(&mut self) -> Result<usize, ImportError> {
        Ok(u32::from_le_bytes(self.array()?) as usize)
    }

    /// This many units of big-endian UTF-16, without their closing NUL.
    pub fn utf16(&mut self, units: usize) -> Result<String, ImportError> {
        let (text, _) = encoding_rs::UTF_16BE
            .decode_without_bom_handling(self.take(units.saturating_mul(2))?.rest);
        Ok(text.trim_end_matches('\0').into())
    }
}
