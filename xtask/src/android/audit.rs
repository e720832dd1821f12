//! Whether a phone's loader will take the library. A stand-in hides a missing symbol from the
//! linker, so the imports are held to a list of what the oldest Android that we support provides.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use object::{
    Object, ObjectSymbol, elf,
    read::elf::{Dyn, ElfFile64, ProgramHeader},
};

const SYMBOLS: &str = include_str!("../../../android/api-26-symbols.txt");
const PAGE_BYTES: u64 = 16 << 10;
/// What the manifest names as `android.app.func_name`.
pub const ENTRY_POINT: &str = "tile_rotation_on_create";

/// What the loader looks at.
struct Library {
    /// Not the weak ones, which may be missing.
    imports: Vec<String>,
    exports: Vec<String>,
    dependencies: Vec<String>,
    segment_alignments: Vec<u64>,
}

/// The system's libraries that the game may use.
pub fn libraries() -> impl Iterator<Item = &'static str> {
    SYMBOLS.lines().filter_map(heading)
}

pub fn check(file: &[u8]) -> Result<()> {
    let library = Library::read(file)?;
    let faults = library.faults();
    ensure!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
    let (imports, dependencies) = (library.imports.len(), library.dependencies.join(" "));
    println!("The library's {imports} imports are in API 26: {dependencies}");
    Ok(())
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']')
}

/// The library of each symbol.
fn providers() -> BTreeMap<&'static str, &'static str> {
    let (mut providers, mut library) = (BTreeMap::new(), "");
    for line in SYMBOLS.lines().filter(|line| !line.starts_with('#')) {
        match heading(line) {
            Some(name) => library = name,
            None => providers.extend(line.split_whitespace().map(|symbol| (symbol, library))),
        }
    }
    providers
}

impl Library {
    fn read(bytes: &[u8]) -> Result<Self> {
        let file: ElfFile64 = ElfFile64::parse(bytes)?;
        let endian = file.endian();
        let (mut imports, mut exports, mut dependencies) = (Vec::new(), Vec::new(), Vec::new());
        for symbol in file.dynamic_symbols() {
            match (symbol.is_undefined(), symbol.is_weak()) {
                (true, true) => {}
                (true, false) => imports.push(symbol.name()?.into()),
                (false, _) => exports.push(symbol.name()?.into()),
            }
        }
        if let Some((entries, strings)) = file.elf_section_table().dynamic(endian, bytes)? {
            let strings = file.elf_section_table().strings(endian, bytes, strings)?;
            for entry in entries.iter().filter(|it| it.tag32(endian) == Some(elf::DT_NEEDED)) {
                dependencies.push(String::from_utf8_lossy(entry.string(endian, strings)?).into());
            }
        }
        let loaded =
            file.elf_program_headers().iter().filter(|it| it.p_type(endian) == elf::PT_LOAD);
        let segment_alignments = loaded.map(|segment| segment.p_align(endian)).collect();
        Ok(Self { imports, exports, dependencies, segment_alignments })
    }

    fn faults(&self) -> BTreeSet<String> {
        let providers = providers();
        let mut faults = BTreeSet::new();
        for import in &self.imports {
            faults.extend(match providers.get(import.as_str()) {
                None => Some(format!("it imports {import}, which API 26 is not known to provide")),
                Some(library) if self.dependencies.iter().any(|it| it == library) => None,
                Some(library) => Some(format!("it uses {library}, but does not name it")),
            });
        }
        let unknown = self.dependencies.iter().filter(|name| !libraries().any(|it| it == *name));
        faults.extend(unknown.map(|name| format!("it names {name}, which a phone may not have")));
        if self.segment_alignments.iter().any(|&alignment| alignment < PAGE_BYTES) {
            faults.insert("it is not aligned for 16 KB pages".into());
        }
        if !self.exports.iter().any(|export| export == ENTRY_POINT) {
            faults.insert(format!("it does not export {ENTRY_POINT}"));
        }
        faults
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults_after(change: impl FnOnce(&mut Library)) -> Vec<String> {
        let mut library = Library {
            imports: vec!["malloc".into(), "sinf".into()],
            exports: vec![ENTRY_POINT.into()],
            dependencies: vec!["libc.so".into(), "libm.so".into()],
            segment_alignments: vec![PAGE_BYTES; 3],
        };
        change(&mut library);
        library.faults().into_iter().collect()
    }

    #[test]
    fn a_sound_library_passes() {
        assert_eq!(faults_after(|_| {}), [""; 0]);
    }

    #[test]
    fn symbols_of_later_versions_are_named() {
        for late in ["getrandom", "_Unwind_Backtrace", "statx", "AAudioStreamBuilder_setUsage"] {
            let expected = format!("it imports {late}, which API 26 is not known to provide");
            assert_eq!(faults_after(|library| library.imports.push(late.into())), [expected]);
        }
    }

    #[test]
    fn too_few_or_too_many_dependencies_are_named() {
        assert_eq!(
            faults_after(|library| library.dependencies[1] = "libc++_shared.so".into()),
            [
                "it names libc++_shared.so, which a phone may not have",
                "it uses libm.so, but does not name it"
            ]
        );
    }

    #[test]
    fn small_pages_and_a_missing_entry_point_are_refused() {
        let small_pages = faults_after(|library| library.segment_alignments[2] = 4096);
        assert_eq!(small_pages, ["it is not aligned for 16 KB pages"]);
        let no_entry =
            faults_after(|library| library.exports = vec!["ANativeActivity_onCreate".into()]);
        assert_eq!(no_entry, ["it does not export tile_rotation_on_create"]);
    }

    #[test]
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    fn a_real_file_is_read() {
        let library = Library::read(&std::fs::read("/proc/self/exe").unwrap()).unwrap();
        assert!(library.imports.contains(&"malloc".into()));
        assert!(library.dependencies.contains(&"libc.so.6".into()));
        assert!(!library.segment_alignments.is_empty());
    }
}
