//! The choice of instruction set.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::Kernel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Portable,
    Neon,
    Avx2,
    Avx512,
}

impl Level {
    const ALL: [Self; 4] = [Self::Portable, Self::Neon, Self::Avx2, Self::Avx512];

    fn name(self) -> &'static str {
        // WebAssembly cannot ask for an instruction set at run time, so a build has one or the other.
        let lowest = if cfg!(target_feature = "simd128") { "simd128" } else { "portable" };
        [lowest, "neon", "avx2", "avx512"][self as usize]
    }

    fn is_called(self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
            || self == Self::Portable && name.eq_ignore_ascii_case("portable")
    }

    fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => super::avx512::is_available(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => super::avx2::is_available(),
            Self::Neon => cfg!(all(target_arch = "aarch64", target_feature = "neon")),
            _ => self == Self::Portable,
        }
    }
}

/// An instruction set that this CPU has: `portable`, `neon`, `avx2` or `avx512`.
/// Results never depend on it.
///
/// In WebAssembly with vectors, `simd128` takes the place of `portable`.
///
/// ```
/// use tumi_rules::Simd;
///
/// let portable: Simd = "portable".parse()?;
/// assert_eq!(Simd::available().next(), Some(portable));
/// assert_eq!(Simd::available().last(), Some(Simd::best()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(Level);

/// Why an instruction set cannot be used.
///
/// ```
/// use tumi_rules::Simd;
///
/// assert!("mmx".parse::<Simd>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SimdError {
    /// The name is none of ours.
    #[error("unknown instruction set {0:?}: choose portable, neon, avx2 or avx512")]
    Unknown(String),
    /// The CPU does not have it.
    #[error("this CPU cannot run the instruction set {0}")]
    Unavailable(&'static str),
    /// The environment asks for one that cannot be used.
    #[error("TUMI_SIMD: {0}")]
    Forced(Box<SimdError>),
}

impl Simd {
    /// Every instruction set that this CPU has, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Level::ALL.into_iter().filter(|level| level.is_available()).map(Self)
    }

    /// The fastest that this CPU has.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Level::Portable))
    }

    /// The one that the environment variable `TUMI_SIMD` names, or else the fastest.
    pub fn from_env() -> Result<Self, SimdError> {
        match std::env::var_os("TUMI_SIMD").filter(|name| !name.is_empty()) {
            Some(name) => {
                name.to_string_lossy().parse().map_err(|it| SimdError::Forced(Box::new(it)))
            }
            None => Ok(Self::best()),
        }
    }

    fn named(name: &str, is_available: fn(Level) -> bool) -> Result<Self, SimdError> {
        match Level::ALL.into_iter().find(|level| level.is_called(name.trim())) {
            Some(level) if is_available(level) => Ok(Self(level)),
            Some(level) => Err(SimdError::Unavailable(level.name())),
            None => Err(SimdError::Unknown(name.to_owned())),
        }
    }

    /// Runs `kernel` on this instruction set.
    #[doc(hidden)]
    #[inline]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            // SAFETY: the CPU must have every feature that `avx512::run` enables. A `Simd` of this
            // level is only made, in this file, after `avx512::is_available` has found them all.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { super::avx512::run(kernel) },
            // SAFETY: the CPU must have every feature that `avx2::run` enables. A `Simd` of this
            // level is only made, in this file, after `avx2::is_available` has found them all.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { super::avx2::run(kernel) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Level::Neon => super::neon::run(kernel),
            #[cfg(target_feature = "simd128")]
            _ => super::simd128::run(kernel),
            #[cfg(not(target_feature = "simd128"))]
            _ => super::portable::run(kernel),
        }
    }
}

impl FromStr for Simd {
    type Err = SimdError;

    fn from_str(name: &str) -> Result<Self, SimdError> {
        Self::named(name, Level::is_available)
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

#[cfg(test)]
mod tests {
    use super::{Level, Simd};

    #[test]
    fn a_set_that_the_cpu_lacks_is_refused() {
        let error = Simd::named("AVX512", |level| level == Level::Portable).unwrap_err();
        assert_eq!(error.to_string(), "this CPU cannot run the instruction set avx512");
    }
}
