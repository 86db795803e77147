//! PNG: a strip with one exact pixel per color, and any picture's pixels as they are stored.

use std::io::Cursor;

use crate::color::Color;
use crate::document::Palette;
use crate::formats::picture::Picture;
use crate::formats::{ImportError, Source};

pub fn write(palette: &Palette) -> Vec<u8> {
    strip(&palette.slots.iter().map(|slot| slot.color()).collect::<Vec<_>>())
}

/// One row of pixels needs no compressor, and this way the page carries none.
pub fn strip(colors: &[Color]) -> Vec<u8> {
    let unfiltered = [0].into_iter();
    let row: Vec<_> = unfiltered.chain(colors.iter().flat_map(|color| color.codes())).collect();
    let length = row.len() as u16;
    let one_stored_block = [
        &[0x78, 0x01, 0x01][..],
        &length.to_le_bytes(),
        &(!length).to_le_bytes(),
        &row,
        &adler2::adler32_slice(&row).to_be_bytes(),
    ];
    let rgba8 = [&(colors.len() as u32).to_be_bytes()[..], &1_u32.to_be_bytes(), &[8, 6, 0, 0, 0]];

    let mut file = b"\x89PNG\r\n\x1A\n".to_vec();
    for (kind, body) in [
        (b"IHDR", rgba8.concat()),
        (b"sRGB", vec![0]),
        (b"IDAT", one_stored_block.concat()),
        (b"IEND", vec![]),
    ] {
        let chunk = [&kind[..], &body].concat();
        let checksum = crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(&chunk);
        file.extend(
            [&(body.len() as u32).to_be_bytes()[..], &chunk, &checksum.to_be_bytes()].concat(),
        );
    }
    file
}

pub fn decode(file: &[u8]) -> Result<Picture, ImportError> {
    let refuse = |error| match error {
        png::DecodingError::IoError(_) => ImportError::CutOff(Source::Image),
        _ => ImportError::Damaged(Source::Image),
    };
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(
        png::Transformations::normalize_to_color8() | png::Transformations::ALPHA,
    );
    let mut reader = decoder.read_info().map_err(refuse)?;
    let mut pixels =
        vec![0; reader.output_buffer_size().ok_or(ImportError::Damaged(Source::Image))?];
    let frame = reader.next_frame(&mut pixels).map_err(refuse)?;
    pixels.truncate(frame.buffer_size());
    if frame.color_type == png::ColorType::GrayscaleAlpha {
        pixels = pixels
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[gray, alpha]| [gray, gray, gray, alpha])
            .collect();
    }
    Ok(Picture { width: frame.width as usize, height: frame.height as usize, rgba: pixels })
}
