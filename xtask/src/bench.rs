//! One table of the figures in `docs/performance.md`, each beside its baseline.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::{
    android, build_cache,
    cross::Quality,
    desktop,
    shell::cargo,
    system::{self, BROWSER, NET, OPENGL, SOUND, VIRTUAL_DISPLAY, WINDOW},
    tools,
    web::{self, Weight},
};

const HEADINGS: &str = "figure\tTile Rotation\tbaseline\ttarget\tverdict";
const LEAST_SEARCH_RATIO: f64 = 500.0;

/// The folders of the game's page and of the bare one.
type Pages = [PathBuf; 2];

#[derive(ValueEnum, Clone, Copy)]
pub enum Part {
    /// Rest, launch, taps, frames and memory, beside bare Bevy and Net
    Game,
    /// The APK and the page, beside bare Bevy apps
    Sizes,
    /// The page's start and its frames in Chromium, beside a bare Bevy page
    Page,
    /// The best arrangement, beside exhaustive search
    Search,
    /// Generating clue puzzles, beside Net
    Clues,
}

/// Runs all parts, if none is named. A target that is missed is no error: the table says so.
pub fn run(parts: &[Part]) -> Result<()> {
    let mut rows = vec![HEADINGS.to_owned()];
    let mut built = None;
    for part in if parts.is_empty() { Part::value_variants() } else { parts } {
        rows.extend(match part {
            Part::Game => game()?,
            Part::Sizes => sizes(pages(&mut built)?)?,
            Part::Page => page(pages(&mut built)?)?,
            Part::Search => vec![search("release")?, search(Quality::RELEASE.profile())?],
            Part::Clues => clues()?,
        });
    }
    print!("\n{}", table(&rows));
    Ok(())
}

fn game() -> Result<Vec<String>> {
    ensure!(cfg!(target_os = "linux"), "the game is measured on Linux; try `bench sizes search`");
    system::provide(&[WINDOW, VIRTUAL_DISPLAY, SOUND, NET])?;
    let bench = desktop::cargo("bench --locked -p tile-rotation --features sound --bench game")?;
    Ok(bench
        .args(build_cache::flags("desktop", "release", None)?)
        .read()?
        .lines()
        .map(str::to_owned)
        .collect())
}

fn sizes([page, bare_page]: &Pages) -> Result<Vec<String>> {
    let [apk, bare_apk] = [android::apk(Quality::RELEASE)?, android::bare_apk()?].map(fs::metadata);
    let (page, bare, most) = (Weight::of(page)?, Weight::of(bare_page)?, Weight::MOST);
    Ok(vec![
        size("the APK", apk?.len(), bare_apk?.len(), android::MOST_BYTES),
        size("the page in English, with Brotli", page.download, bare.download, most.download),
        size("its WebAssembly", page.wasm, bare.wasm, most.wasm),
    ])
}

fn page(pages: &Pages) -> Result<Vec<String>> {
    system::provide(&[BROWSER, OPENGL])?;
    let rows = tools::npm_script("bench")?.arg("--").args(pages).read()?;
    Ok(rows.lines().map(str::to_owned).collect())
}

/// Builds them the first time.
fn pages(built: &mut Option<Pages>) -> Result<&Pages> {
    match built {
        Some(pages) => Ok(pages),
        None => Ok(built.insert([web::build(Quality::RELEASE)?, web::build_bare()?])),
    }
}

fn size(what: &str, ours: u64, bare: u64, most: u64) -> String {
    let verdict = verdict(ours <= most);
    let [ours, bare, most] = [ours, bare, most].map(|bytes| bytes as f64 / 1e6);
    format!("{what}\t{ours:.2} MB\tbare Bevy, {bare:.2} MB\t{most} MB\t{verdict}")
}

fn bench_rules(name: &str, profile: &str, part: &str) -> Result<String> {
    let bench = cargo("bench --locked -p tile-rules --bench").arg(name);
    Ok(bench.args(build_cache::flags("search", profile, None)?).args(["--", part]).read()?)
}

fn search(profile: &str) -> Result<String> {
    let output = bench_rules("best", profile, "standard")?;
    let [fast, slow, ratio] = least_ratio(&output).context("the search printed no figures")?;
    Ok(format!(
        "`best` on 8×10 at its worst, {profile} profile\t{fast:.3} ms, {ratio:.0} × faster\t\
         exhaustive {slow:.0} ms\t{LEAST_SEARCH_RATIO} ×\t{}",
        verdict(ratio >= LEAST_SEARCH_RATIO)
    ))
}

/// Of the lines that end in two times and their ratio.
fn least_ratio(output: &str) -> Option<[f64; 3]> {
    let figures = output.lines().filter_map(|line| {
        let mut numbers = line.split_whitespace().rev().map_while(|word| word.parse().ok());
        let (ratio, slow, fast) = (numbers.next()?, numbers.next()?, numbers.next()?);
        Some([fast, slow, ratio])
    });
    figures.min_by(|a: &[f64; 3], b| a[2].total_cmp(&b[2]))
}

fn clues() -> Result<Vec<String>> {
    ensure!(cfg!(target_os = "linux"), "Net is measured on Linux; try `bench sizes search`");
    system::provide(&[NET])?;
    let output = bench_rules("clues", "release", "speed")?;
    let row = |(size, most): (&str, f64)| {
        let slowest = |kinds| slowest_percentile(&output, size, kinds).context("no figures");
        let (ours, net) = (slowest(&["easy", "medium", "hard"][..])?, slowest(&["Net"])?);
        Ok(format!(
            "a clue puzzle of {size}, slowest grade, 99th percentile\t{ours:.1} ms\t\
             Net {net:.1} ms\t{most} ms\t{}",
            verdict(ours < most)
        ))
    };
    [("8x10", 100.0), ("12x12", 1000.0)].into_iter().map(row).collect()
}

/// Of the lines that start with this size, one of these kinds, a median and a 99th percentile.
fn slowest_percentile(output: &str, size: &str, kinds: &[&str]) -> Option<f64> {
    let figures = output.lines().filter_map(|line| {
        let mut words = line.split_whitespace();
        let is_wanted = words.next()? == size && kinds.contains(&words.next()?);
        words.nth(1).filter(|_| is_wanted)?.parse().ok()
    });
    figures.max_by(f64::total_cmp)
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "missed" }
}

/// Markdown with its columns lined up, from rows whose cells are separated by tabs.
fn table(rows: &[String]) -> String {
    let rows: Vec<Vec<&str>> = rows.iter().map(|row| row.split('\t').collect()).collect();
    let width =
        |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let mut lines: Vec<String> = (rows.iter())
        .map(|row| {
            row.iter().zip(&widths).map(|(cell, &width)| format!("| {cell:width$} ")).collect()
        })
        .collect();
    lines.insert(1, widths.iter().map(|width| format!("|{}", "-".repeat(width + 2))).collect());
    lines.into_iter().map(|line| line + "|\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_is_judged_by_its_worst_line() {
        let output =
            "8x10, 40 stones\nscattered Links 0.010 90.0 9000\none clump Stones 0.2 80 400";
        assert_eq!(least_ratio(output), Some([0.2, 80.0, 400.0]));
        assert_eq!(least_ratio("error: no bench"), None);
    }

    #[test]
    fn clue_puzzles_are_judged_by_their_slowest_grade() {
        let output = "8x10 easy 1 2 30\n8x10 hard 3 9.5 12\n8x10 Net 1 20 40\n12x12 hard 5 50 60";
        assert_eq!(slowest_percentile(output, "8x10", &["easy", "hard"]), Some(9.5));
        assert_eq!(slowest_percentile(output, "12x12", &["Net"]), None);
    }

    #[test]
    fn columns_line_up_by_characters() {
        let rows = ["a\tb".into(), "8×10\t".into()];
        assert_eq!(table(&rows), "| a    | b |\n|------|---|\n| 8×10 |   |\n");
    }
}
