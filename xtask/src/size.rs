//! Checking packages against their size limits.

use anyhow::{Result, ensure};

pub fn check(what: &str, bytes: u64, most: u64) -> Result<()> {
    let [size, limit] = [bytes, most].map(|bytes| bytes as f64 / 1e6);
    ensure!(bytes <= most, "{what} is {size:.2} MB, over its limit of {limit} MB");
    println!("Size: {what} is {size:.2} MB, within {limit} MB");
    Ok(())
}

#[test]
fn a_byte_too_many_is_refused() {
    assert!(check("it", 6_000_000, 6_000_000).is_ok());
    assert!(check("it", 6_000_001, 6_000_000).is_err());
}
