//! Writes `.br` and `.gz` files beside the page's large ones, for a server to send in their place.

use std::{fs, io::Write, path::Path};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::{cross::Quality, paths};

/// A smaller file fits in a packet or two as it is.
const SMALLEST: usize = 4096;
/// The largest that browsers take: 16 MB.
const BROTLI_WINDOW: u32 = 24;

pub fn is_copy(file: &str) -> bool {
    file.ends_with(".br") || file.ends_with(".gz")
}

/// A draft is compressed as quickly as can be.
pub fn beside_large_files(site: &Path, quality: Quality) -> Result<()> {
    let (brotli_level, gzip_level) = if quality.draft { (0, 1) } else { (11, 9) };
    // The server marks `index.html` as it sends it, and pictures are compressed already.
    for file in
        paths::files_in(site)?.iter().filter(|it| *it != "index.html" && !it.ends_with(".png"))
    {
        let bytes = fs::read(site.join(file))?;
        if bytes.len() >= SMALLEST {
            let mut brotli =
                brotli::CompressorWriter::new(Vec::new(), 1 << 16, brotli_level, BROTLI_WINDOW);
            brotli.write_all(&bytes)?;
            fs::write(site.join(format!("{file}.br")), brotli.into_inner())?;
            let mut gzip = GzEncoder::new(Vec::new(), Compression::new(gzip_level));
            gzip.write_all(&bytes)?;
            fs::write(site.join(format!("{file}.gz")), gzip.finish()?)?;
        }
    }
    Ok(())
}

#[test]
fn a_large_file_gets_two_copies_that_unpack_to_it_and_a_small_one_none() {
    use std::io::{Read, read_to_string};

    let (site, text) = (temp_dir::TempDir::new().unwrap(), "tile ".repeat(SMALLEST));
    fs::write(site.child("large.js"), &text).unwrap();
    fs::write(site.child("small.js"), "tile").unwrap();
    beside_large_files(site.path(), Quality { draft: false }).unwrap();
    assert_eq!(
        paths::files_in(site.path()).unwrap(),
        ["large.js", "large.js.br", "large.js.gz", "small.js"]
    );
    let open = |name| fs::File::open(site.child(name)).unwrap();
    let readers: [Box<dyn Read>; 2] = [
        Box::new(brotli::Decompressor::new(open("large.js.br"), 4096)),
        Box::new(flate2::read::GzDecoder::new(open("large.js.gz"))),
    ];
    readers.into_iter().for_each(|reader| assert_eq!(read_to_string(reader).unwrap(), text));
}
