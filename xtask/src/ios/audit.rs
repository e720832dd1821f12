//! Whether a phone's loader will take the executable. It stops the launch for one missing symbol,
//! even of code that never runs, so the imports are held to a list of what iOS 16 provides.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use object::{
    Object, macho,
    read::macho::{LoadCommandVariant, MachOFile64},
};

use super::{
    project,
    stand_ins::{self, LIST},
};

/// What the loader looks at.
struct Executable {
    /// Each symbol's library, and its name in C.
    imports: Vec<(String, String)>,
    libraries: BTreeSet<String>,
    /// The oldest that it asks for, if it is for iOS at all.
    ios: Option<String>,
}

pub fn check(file: &[u8]) -> Result<()> {
    let executable = Executable::read(file)?;
    let faults = executable.faults();
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    let names = executable.libraries.iter().filter_map(|path| path.rsplit('/').next());
    let (imports, names) = (executable.imports.len(), Vec::from_iter(names).join(" "));
    println!("The executable's {imports} imports are in iOS {}: {names}", project::oldest_ios());
    Ok(())
}

impl Executable {
    fn read(bytes: &[u8]) -> Result<Self> {
        let file: MachOFile64 = MachOFile64::parse(bytes)?;
        let (endian, text) = (file.endian(), |bytes| String::from_utf8_lossy(bytes).into_owned());
        let (mut libraries, mut ios) = (BTreeSet::new(), None);
        for command in file.macho_load_commands()? {
            let command = command?;
            match command.variant()? {
                LoadCommandVariant::Dylib(it) => {
                    libraries.insert(text(command.string(endian, it.dylib.name)?));
                }
                LoadCommandVariant::BuildVersion(it) => {
                    let [_, major, minor, _] = it.minos.get(endian).to_be_bytes();
                    let is_ios = it.platform.get(endian) == macho::PLATFORM_IOS;
                    ios = is_ios.then(|| format!("{major}.{minor}"));
                }
                _ => {}
            }
        }
        let imports = file.imports()?.into_iter().map(|import| {
            (
                text(import.library()),
                text(import.name().strip_prefix(b"_").unwrap_or(import.name())),
            )
        });
        Ok(Self { imports: imports.collect(), libraries, ios })
    }

    fn faults(&self) -> Vec<String> {
        let (listed, named) = (stand_ins::libraries(), project::frameworks());
        let mut faults = Vec::new();
        for (library, symbol) in &self.imports {
            if !listed.get(library.as_str()).is_some_and(|it| it.contains(&symbol.as_str())) {
                faults.push(format!("it imports {symbol} from {library}, which {LIST} lacks"));
            }
        }
        let is_plain = |path: &str| path.starts_with("/usr/lib/") && listed.contains_key(path);
        for library in self.libraries.difference(&named).filter(|it| !is_plain(it)) {
            faults.push(format!("it loads {library}, which the Xcode project does not name"));
        }
        // Classes are found by name, so a framework is needed even if no symbol of it is.
        for framework in named.difference(&self.libraries) {
            faults.push(format!("it does not load {framework}, which the Xcode project names"));
        }
        if self.ios.as_deref() != Some(project::oldest_ios()) {
            faults.push(format!("it is not built for iOS {}", project::oldest_ios()));
        }
        faults
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SYSTEM: &str = "/usr/lib/libSystem.B.dylib";
    const METAL: &str = "/System/Library/Frameworks/Metal.framework/Metal";

    fn faults_after(change: impl FnOnce(&mut Executable)) -> Vec<String> {
        let imports = [(SYSTEM, "malloc"), (METAL, "MTLCreateSystemDefaultDevice")];
        let mut executable = Executable {
            imports: imports.map(|(library, symbol)| (library.into(), symbol.into())).into(),
            libraries: stand_ins::libraries().into_keys().map(String::from).collect(),
            ios: Some("16.0".into()),
        };
        change(&mut executable);
        executable.faults()
    }

    #[test]
    fn the_list_has_the_frameworks_of_the_xcode_project_and_no_others() {
        assert_eq!(faults_after(|_| {}), [""; 0]);
    }

    #[test]
    fn a_symbol_of_a_later_ios_or_of_another_library_is_named() {
        for symbol in ["MTLCopyAllDevices", "malloc"] {
            assert_eq!(
                faults_after(|it| it.imports.push((METAL.into(), symbol.into()))),
                [format!("it imports {symbol} from {METAL}, which {LIST} lacks")]
            );
        }
    }

    #[test]
    fn too_many_or_too_few_libraries_are_named() {
        for extra in ["/System/Library/Frameworks/AppKit.framework/AppKit", "/usr/lib/libz.dylib"] {
            assert_eq!(
                faults_after(|it| _ = it.libraries.insert(extra.into())),
                [format!("it loads {extra}, which the Xcode project does not name")]
            );
        }
        assert_eq!(
            faults_after(|it| _ = it.libraries.remove(METAL)),
            [format!("it does not load {METAL}, which the Xcode project names")]
        );
    }

    #[test]
    fn another_system_or_version_is_refused() {
        for ios in [None, Some("10.0".into()), Some("17.0".into())] {
            assert_eq!(faults_after(|it| it.ios = ios), ["it is not built for iOS 16.0"]);
        }
    }

    #[test]
    fn the_load_commands_of_a_file_are_read() {
        let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|it| it.to_le_bytes()));
        let commands = [
            words(&[macho::LC_SEGMENT_64, 72]),
            vec![0; 64],
            words(&[macho::LC_BUILD_VERSION, 24, macho::PLATFORM_IOS, 0x10_0400, 0, 0]),
            words(&[macho::LC_LOAD_DYLIB, 56, 24, 0, 0, 0]),
            format!("{SYSTEM:\0<32}").into(),
        ]
        .concat();
        let (cpu, size) = (macho::CPU_TYPE_ARM64, commands.len() as u32);
        let header = words(&[macho::MH_MAGIC_64, cpu, 0, macho::MH_EXECUTE, 3, size, 0, 0]);
        let read = Executable::read(&[header, commands].concat()).unwrap();
        assert_eq!((read.libraries, read.ios), ([SYSTEM.into()].into(), Some("16.4".into())));
    }
}
