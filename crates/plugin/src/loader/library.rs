//! A library that the system has loaded, and its entry function.

use std::error::Error;
use std::ffi::c_void;
use std::mem::ManuallyDrop;
use std::path::Path;

use crate::AiInfo;
use crate::abi::TumiAiDescriptor;

type Entry = unsafe extern "C" fn(u32) -> *const TumiAiDescriptor;

/// The entry function of a library that stays loaded, or why it has none.
pub(super) struct Library(Result<Entry, String>);

impl Library {
    /// Loads the file at the full path `path`. An error is the system's, with the path taken out.
    pub(super) fn open(path: &Path) -> Result<Self, String> {
        let library = ManuallyDrop::new(system::open(path).map_err(|error| {
            let cause = error.source().map_or_else(|| error.to_string(), ToString::to_string);
            let cause = cause.replace(&format!("{}: ", path.display()), "");
            format!("cannot be loaded as a library: {cause}")
        })?);
        let entry = |major: u32| {
            // SAFETY: only the function of version 1, which has this type, is ever called.
            let symbol =
                unsafe { library.get::<Entry>(format!("tumi_ai_entry_v{major}").as_str()) };
            symbol.ok().map(|symbol| *symbol)
        };
        let is_own = |entry: Entry| system::defines(path, entry as *const c_void);
        let other = || (0..=16).find(|&major| entry(major).is_some_and(is_own));
        Ok(Self(entry(1).filter(|&entry| is_own(entry)).ok_or_else(|| match (other(), entry(1)) {
            (Some(major), _) => {
                format!("it is built for version {major} of Tumi's ABI, and this is version 1")
            }
            (None, Some(_)) => "its tumi_ai_entry_v1 comes from one of its dependencies".into(),
            (None, None) => "this is no AI library: it does not export tumi_ai_entry_v1".into(),
        })))
    }

    pub(super) fn ais(self) -> super::Ais {
        let entry = self.0?;
        // SAFETY: the library stays loaded, and whoever names it trusts it to keep to the ABI.
        let ais = unsafe { AiInfo::read_all(|index| entry(index)) };
        Ok(ais.map_err(|fault| fault.message)?.leak())
    }
}

#[cfg(unix)]
mod system {
    use std::ffi::{CStr, OsStr, c_void};
    use std::os::unix::ffi::OsStrExt;
    use std::path::Path;

    use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};

    pub(super) fn open(path: &Path) -> Result<Library, libloading::Error> {
        // SAFETY: whoever names a library trusts its initialisers.
        unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }
    }

    /// Whether `address` lies in the loaded library at `path`: `dlsym` also searches dependencies.
    pub(super) fn defines(path: &Path, address: *const c_void) -> bool {
        let handle = |path: &OsStr| {
            // SAFETY: with this flag nothing is loaded, so no initialiser runs.
            let library = unsafe { Library::open(Some(path), RTLD_NOW | libc::RTLD_NOLOAD) };
            library.ok().map(Library::into_raw)
        };
        // SAFETY: `Dl_info` is plain data, and on success its name is null or a string.
        let owner = unsafe {
            let mut info: libc::Dl_info = std::mem::zeroed();
            let is_found = libc::dladdr(address, &mut info) != 0 && !info.dli_fname.is_null();
            is_found.then(|| OsStr::from_bytes(CStr::from_ptr(info.dli_fname).to_bytes()))
        };
        owner.and_then(handle).is_some_and(|owner| Some(owner) == handle(path.as_os_str()))
    }
}

#[cfg(windows)]
mod system {
    use std::ffi::c_void;
    use std::path::Path;

    use libloading::os::windows::{LOAD_WITH_ALTERED_SEARCH_PATH, Library};

    pub(super) fn open(path: &Path) -> Result<Library, libloading::Error> {
        // SAFETY: whoever names a library trusts its initialisers.
        unsafe { Library::load_with_flags(path, LOAD_WITH_ALTERED_SEARCH_PATH) }
    }

    /// `GetProcAddress` never searches dependencies.
    pub(super) fn defines(_: &Path, _: *const c_void) -> bool {
        true
    }
}
