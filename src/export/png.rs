//! A drawing as PNG.

use anyhow::{Result, ensure};
use png::{ColorType, Encoder, PixelDimensions, Unit};

use super::drawing::Drawing;
use super::raster::Bitmap;
use crate::text::separated;

/// Pixels for each of the drawing's units: enough for a full slide, or for print.
const ZOOM: f32 = 2.0;
/// Programs refuse bitmaps with much longer sides.
const LONGEST_SIDE: f32 = 16_000.0;
const MOST_PIXELS: f32 = 50e6;
/// A unit is a 96th of an inch, as in SVG.
const UNITS_A_METRE: f32 = 96.0 / 0.0254;

pub(super) fn png(drawing: &Drawing) -> Result<Vec<u8>> {
    let Drawing { width, height, .. } = *drawing;
    let fits = |zoom: &f32| {
        zoom * width.max(height) <= LONGEST_SIDE && zoom * zoom * width * height <= MOST_PIXELS
    };
    ensure!(
        fits(&1.0),
        "the picture would be {} by {} pixels: use a lower --step or --depth, or write a .pdf or an .svg",
        separated(width as u64),
        separated(height as u64)
    );
    let zoom = Some(ZOOM).filter(fits).unwrap_or(1.0);
    let bitmap = Bitmap::of(drawing, zoom);

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, bitmap.width as u32, bitmap.height as u32);
    let density = (zoom * UNITS_A_METRE).round() as u32;
    encoder.set_color(ColorType::Rgb);
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: density,
        yppu: density,
        unit: Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(bitmap.pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}
