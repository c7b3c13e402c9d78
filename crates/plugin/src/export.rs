//! Descriptors for AIs written in Rust.

use std::ffi::{c_char, c_void};
use std::ptr;

use tumi_search::Ai;
use tumi_search::puyo::{DeciderWithPruning, DeciderWithPruning2};
use tumi_search::tetromino::TetrominoDecider;

use crate::abi::*;
use crate::fault::{Fault, catch, report};
use crate::game::{Calls, Wire};
use crate::memory::{put, read, read_optional_text};
use crate::options::{declare, lasting_text};
use crate::served::{self, TumiAi};
use crate::session::Session;
use crate::{puyo, tetromino};

/// Makes a `cdylib` into an AI library, by exporting `tumi_ai_entry_v1` for the types listed.
///
/// Each type implements [`Ai`] and the decider trait that the word before it stands for:
/// `pruning` for [`DeciderWithPruning`], `pruning2` for [`DeciderWithPruning2`] and `tetromino`
/// for [`TetrominoDecider`]. A Puyo AI gets both Puyo vtables. Arguments are checked before the AI
/// sees them, and a panic becomes an error; so the crate must not be built with `panic = "abort"`.
///
/// ```
/// use tumi_plugin::search::tetromino::{Candidate, Position, TetrominoDecider};
/// use tumi_plugin::search::{Ai, OptionError, Options};
///
/// struct StayLow;
///
/// impl Ai for StayLow {
///     const NAME: &str = "stay-low";
///     fn create(_: &Options) -> Result<Self, OptionError> {
///         Ok(Self)
///     }
/// }
///
/// impl TetrominoDecider for StayLow {
///     fn evaluate_tumi(&mut self, _: &Position, candidate: &Candidate) -> i64 {
///         -(candidate.placement.top() as i64)
///     }
/// }
///
/// tumi_plugin::export_ais!(tetromino: StayLow);
/// # assert!(!tumi_ai_entry_v1(0).is_null() && tumi_ai_entry_v1(1).is_null());
/// ```
#[macro_export]
macro_rules! export_ais {
    ($($interface:ident: $ai:ty),+ $(,)?) => {
        /// The descriptor of each AI in this library, and null past the last.
        #[unsafe(no_mangle)]
        pub extern "C" fn tumi_ai_entry_v1(index: u32) -> *const $crate::abi::TumiAiDescriptor {
            $crate::export::entry($crate::ai_table!($($interface: $ai),+), index)
        }
    };
}

/// A function for each AI that gives its descriptor.
#[doc(hidden)]
#[macro_export]
macro_rules! ai_table {
    ($($interface:ident: $ai:ty),+ $(,)?) => {{
        #[cfg(panic = "abort")]
        ::core::compile_error!(
            "a Tumi AI must be built with panic = \"unwind\", or its panics would end the host"
        );
        &[$(|| {
            static EXPORTED: ::std::sync::LazyLock<$crate::export::Exported> =
                ::std::sync::LazyLock::new(|| {
                    $crate::export::Exported::$interface::<$ai>(
                        ::core::option_env!("CARGO_PKG_VERSION"),
                        get_extension,
                    )
                });
            unsafe extern "C" fn get_extension(
                name: *const ::core::ffi::c_char,
            ) -> *const ::core::ffi::c_void {
                // SAFETY: the ABI asks for null or a string.
                unsafe { EXPORTED.extension(name) }
            }
            &*EXPORTED
        }),+]
    }};
}

type GetExtension = unsafe extern "C" fn(*const c_char) -> *const c_void;
type Create = unsafe extern "C" fn(*const TumiCreateInfo, *mut *mut c_void) -> TumiStatus;

/// The descriptor at `index` in `table`, or null.
pub fn entry(table: &[fn() -> &'static Exported], index: u32) -> *const TumiAiDescriptor {
    let exported = table.get(index as usize).and_then(|get| catch(|| Ok(get())).ok());
    exported.map_or(ptr::null(), |exported| &exported.descriptor)
}

/// The static tables of one AI.
pub struct Exported {
    descriptor: TumiAiDescriptor,
    options: TumiOptionsExtension,
}

// SAFETY: the pointers lead to data that never changes and is never freed.
unsafe impl Send for Exported {}
// SAFETY: as for `Send`.
unsafe impl Sync for Exported {}

impl Exported {
    /// An AI of the first Puyo interface.
    pub fn pruning<A: Ai + DeciderWithPruning>(version: Option<&str>, get: GetExtension) -> Self {
        Self::new::<A>(version, get, create::<_, A, puyo::Native1<A>>).with_puyo()
    }

    /// An AI of the second Puyo interface.
    pub fn pruning2<A: Ai + DeciderWithPruning2>(version: Option<&str>, get: GetExtension) -> Self {
        Self::new::<A>(version, get, create::<_, A, puyo::Native2<A>>).with_puyo()
    }

    /// A tetromino AI.
    pub fn tetromino<A: Ai + TetrominoDecider>(version: Option<&str>, get: GetExtension) -> Self {
        let mut exported = Self::new::<A>(version, get, create::<_, A, tetromino::Native<A>>);
        exported.descriptor.tetromino = &tetromino::TETROMINO;
        exported
    }

    fn with_puyo(mut self) -> Self {
        (self.descriptor.pruning, self.descriptor.pruning2) = (&puyo::PRUNING, &puyo::PRUNING2);
        self
    }

    fn new<A: Ai>(version: Option<&str>, get_extension: GetExtension, create: Create) -> Self {
        let descriptor = TumiAiDescriptor {
            name: lasting_text(A::NAME),
            version: version.map_or(ptr::null(), lasting_text),
            description: lasting_text(A::DESCRIPTION),
            create: Some(create),
            destroy: Some(served::destroy),
            last_error: Some(served::last_error),
            get_extension: Some(get_extension),
            ..TumiAiDescriptor::default()
        };
        Self { descriptor, options: declare(A::OPTIONS) }
    }

    /// The AI's `get_extension`.
    ///
    /// # Safety
    /// `name` is null or a string.
    pub unsafe fn extension(&'static self, name: *const c_char) -> *const c_void {
        // SAFETY: the caller's promise.
        unsafe { served::extension(name, &self.options) }
    }
}

unsafe extern "C" fn create<G: Wire, A: Ai, C: Calls<G> + From<A> + 'static>(
    info: *const TumiCreateInfo,
    this: *mut *mut c_void,
) -> TumiStatus {
    // SAFETY: the ABI asks that each pointer here be null or valid.
    unsafe {
        let cleared = put(this, ptr::null_mut(), "self");
        let Ok(info) = read(info, "info") else { return TUMI_ERROR_INVALID_ARGUMENT };
        report(info.error, info.error_size, || {
            cleared?;
            let ai = A::with_options(read_optional_text(info.options, "options")?)
                .map_err(|error| Fault::new(TUMI_ERROR_CANNOT_OPEN, error))?;
            put(this, TumiAi::create(Session::new(Box::new(C::from(ai))), None).cast(), "self")
        })
    }
}
