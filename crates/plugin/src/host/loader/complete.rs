//! Telling a half-written ELF or PE file. The system's loader would map it and then crash on it.

use object::{File, Object, ObjectSection, ObjectSegment};

/// Refuses a library that lacks parts that its header promises. Files of other kinds pass.
pub(super) fn check(file: &[u8]) -> Result<(), String> {
    if file.is_empty() {
        return Err("the file is empty".into());
    }
    let is_library = file.starts_with(b"\x7fELF") || file.starts_with(b"MZ");
    if is_library && !File::parse(file).is_ok_and(|library| is_complete(&library)) {
        return Err("the library is incomplete: is it still being written?".into());
    }
    Ok(())
}

/// A file that is sized first and filled later has zeros at its end. That is where ELF has its
/// table of sections, and PE its relocations.
fn is_complete(library: &File) -> bool {
    let is_named = |it: object::Section| it.name_bytes().is_ok_and(|name| !name.is_empty());
    let is_filled =
        |it: object::Section| it.data().is_ok_and(|data| data.iter().any(|&it| it != 0));
    library.segments().next().is_some()
        && library.segments().all(|segment| segment.data().is_ok())
        && library.sections().last().is_none_or(is_named)
        && library.section_by_name(".reloc").is_none_or(is_filled)
}
