//! Decodes the window's icon, so that the game needs no PNG decoder.

use std::{error::Error, fs, io::Cursor, path::Path};

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    let mut decoder = png::Decoder::new(Cursor::new(fs::read("assets/icons/icon-192.png")?));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or("the icon is too large")?];
    reader.next_frame(&mut pixels)?;
    Ok(fs::write(out.join("icon.rgba"), pixels)?)
}

/// Links the icon into the Windows program, with the name and the version that Explorer shows.
pub fn link_for_windows() -> Result<(), Box<dyn Error>> {
    let mut resource = winresource::WindowsResource::new();
    Ok(resource.set_icon("assets/icons/icon.ico").compile()?)
}
