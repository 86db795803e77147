//! The colors of a picture: exactly those of a strip or of pixel art, and a photo's main ones.

use std::collections::HashSet;

use glam::Vec3;
use imagesize::ImageType;
use serde::{Deserialize, Serialize};

use super::{Found, Import, ImportError, Limit, Overrides, Source};
use crate::color::{Color, Weighted, cluster};
use crate::document::MAX_SLOTS;

/// With more colors than this, a picture is a photo.
const FEW_COLORS: usize = 64;
/// The longer side of the copy that a photo is read from and shown as.
const THUMBNAIL: usize = 480;

/// Encoded sRGB and straight alpha, in rows from the top.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

/// What an image file's header tells.
pub struct Image {
    pub pixels: usize,
    pub is_png: bool,
    pub is_lossy: bool,
}

/// `None` if the file is no image. One over the limits is refused before it is decoded.
pub fn inspect(file: &[u8]) -> Result<Option<Image>, ImportError> {
    let kind = match imagesize::image_type(file) {
        // Text can start with "BM" or "GIF", but it holds no NUL.
        Ok(kind) if file.contains(&0) => kind,
        _ => return Ok(None),
    };
    Limit::ImageBytes.check(file.len())?;
    let size = imagesize::blob_size(file).map_err(|_| ImportError::CutOff(Source::Image))?;
    let pixels = size.width.saturating_mul(size.height);
    Limit::Pixels.check(pixels)?;
    Ok(Some(Image {
        pixels,
        is_png: kind == ImageType::Png,
        is_lossy: matches!(kind, ImageType::Jpeg | ImageType::Heif(_)),
    }))
}

impl Picture {
    pub const DEFAULT_COUNT: usize = 8;

    pub fn thumbnail_size(size: [usize; 2]) -> [usize; 2] {
        let longer = size[0].max(size[1]).max(THUMBNAIL) as u64;
        size.map(|side| (side as u64 * THUMBNAIL as u64 / longer).max(1) as usize)
    }

    /// The color at a place from 0 to 1 across and down, unless it is transparent.
    pub fn color_at(&self, [x, y]: [f32; 2]) -> Option<Color> {
        let index =
            |share: f32, side: usize| ((share * side as f32) as usize).min(side.saturating_sub(1));
        let &[red, green, blue, alpha] =
            self.pixels().get(index(y, self.height) * self.width + index(x, self.width))?;
        (alpha > 0).then(|| Color::from_codes([red, green, blue, u8::MAX]))
    }

    /// Reads a picture whose pixels are exact.
    pub fn read(self, overrides: Overrides) -> Result<Import, ImportError> {
        let (source, colors) = match (self.strip(), self.few_colors()) {
            (Some(cells), _) => (Source::Strip, cells),
            (None, Some(colors)) => (Source::Image, colors),
            (None, None) => return self.read_photo(overrides),
        };
        let mut import = Import::new(source);
        for codes in colors {
            import.add("", Color::from_codes(codes))?;
        }
        import.finish()
    }

    /// The main colors, the commonest first, each with a marker on a pixel near to it.
    pub fn read_photo(self, overrides: Overrides) -> Result<Import, ImportError> {
        let picture = self.thumbnail();
        let (points, places) = picture.histogram();
        let mut import = Import::new(Source::Photo);
        for center in
            cluster(&points, overrides.count.unwrap_or(Self::DEFAULT_COUNT).clamp(2, MAX_SLOTS))
        {
            let place = places[center.nearest];
            let share = |index: usize, side: usize| (index as f32 + 0.5) / side as f32;
            let marker = [
                share(place % picture.width, picture.width),
                share(place / picture.width, picture.height),
            ];
            let color = Color::from_codes(Color::from_oklab(center.lab).codes());
            import.push(Found {
                name: String::new(),
                color,
                ticked: true,
                marker: Some(marker),
            })?;
        }
        Import { picture: Some(picture), ..import }.finish()
    }

    fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// The cells of one row of squares, in the sizes that Lospec offers, duplicates and all.
    fn strip(&self) -> Option<Vec<[u8; 4]>> {
        let (pixels, side) = (self.pixels(), self.height);
        let cell = |index: usize| pixels[index % self.width / side * side];
        let is_strip = matches!(side, 1 | 8 | 32)
            && self.width.is_multiple_of(side)
            && self.width / side <= 1024
            && pixels.iter().enumerate().all(|(index, &pixel)| pixel == cell(index));
        // Blank cells are padding, but a color with no opacity is still a color.
        is_strip.then(|| {
            (0..self.width).step_by(side).map(cell).filter(|&codes| codes != [0; 4]).collect()
        })
    }

    /// Every color in order of appearance, if there are few.
    fn few_colors(&self) -> Option<Vec<[u8; 4]>> {
        let (mut seen, mut colors) = (HashSet::new(), Vec::new());
        for run in self.pixels().chunk_by(PartialEq::eq).filter(|run| run[0][3] > 0) {
            if seen.insert(run[0]) {
                colors.push(run[0]);
                (colors.len() <= FEW_COLORS).then_some(())?;
            }
        }
        // The soft edge of a shape is not more colors.
        colors.retain(|&[red, green, blue, alpha]| {
            alpha == u8::MAX || !seen.contains(&[red, green, blue, u8::MAX])
        });
        Some(colors)
    }

    /// Takes single pixels, since averaging would make colors that the picture does not have.
    fn thumbnail(self) -> Self {
        let [width, height] = Self::thumbnail_size([self.width, self.height]);
        if [width, height] == [self.width, self.height] {
            return self;
        }
        let scaled = |index: usize, from: usize, to: usize| {
            (index as u64 * to as u64 / from as u64) as usize
        };
        let source = |index: usize| {
            scaled(index / width, height, self.height) * self.width
                + scaled(index % width, width, self.width)
        };
        Self {
            width,
            height,
            rgba: (0..width * height).flat_map(|index| self.pixels()[source(index)]).collect(),
        }
    }

    /// The mean color of each cell of a 32×32×32 grid that has any pixels, and one of those pixels.
    fn histogram(&self) -> (Vec<Weighted>, Vec<usize>) {
        #[derive(Clone, Copy, Default)]
        struct Cell {
            sum: [u32; 3],
            count: u32,
            place: usize,
        }
        let mut cells = vec![Cell::default(); 1 << 15];
        for (place, &[red, green, blue, alpha]) in self.pixels().iter().enumerate() {
            if alpha >= 128 {
                let cell = &mut cells[usize::from(red >> 3) << 10
                    | usize::from(green >> 3) << 5
                    | usize::from(blue >> 3)];
                cell.sum = [
                    cell.sum[0] + u32::from(red),
                    cell.sum[1] + u32::from(green),
                    cell.sum[2] + u32::from(blue),
                ];
                cell.count += 1;
                // This ends between the cell's first and last pixel, and so seldom at an edge.
                if cell.count.is_power_of_two() {
                    cell.place = place;
                }
            }
        }
        let point = |cell: &Cell| {
            let mean = Vec3::from(cell.sum.map(|sum| sum as f32)) / (255.0 * cell.count as f32);
            (
                Weighted {
                    lab: Color::new(crate::color::Space::Srgb, mean.into()).oklab(),
                    weight: cell.count as f32,
                },
                cell.place,
            )
        };
        cells.iter().filter(|cell| cell.count > 0).map(point).unzip()
    }
}
