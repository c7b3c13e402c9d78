//! The C signatures in `tumi.h`, each with a caller that narrows Java's `long`s to its types.
//!
//! A signature is a letter for the result, a colon, and a letter for each parameter: `p` for a
//! pointer, `b`, `i` and `l` for 8, 32 and 64 bits, and `v` for no result.

use std::ffi::c_void;
use std::mem::transmute;

pub(crate) const MAX_ARGUMENTS: usize = 11;

pub(crate) struct Signature {
    pub(crate) letters: &'static str,
    /// The function must have this signature, and be sound to call with these arguments.
    pub(crate) call: unsafe fn(function: *const c_void, arguments: [i64; MAX_ARGUMENTS]) -> i64,
}

impl Signature {
    pub(crate) fn arity(&self) -> usize {
        self.letters.len() - "v:".len()
    }
}

macro_rules! c_type {
    (p) => { *mut c_void };
    (b) => { u8 };
    (i) => { i32 };
    (l) => { i64 };
    (v) => { () };
}

macro_rules! widen {
    (v, $call:expr) => {{
        $call;
        0
    }};
    (l, $call:expr) => {
        $call
    };
    ($other:ident, $call:expr) => {
        $call as i64
    };
}

macro_rules! signatures {
    ($($result:ident: $($parameter:ident)*,)*) => {
        &[$(Signature {
            letters: concat!(stringify!($result), ":" $(, stringify!($parameter))*),
            call: |function, arguments| {
                type Function = unsafe extern "C" fn($(c_type!($parameter)),*) -> c_type!($result);
                let mut _rest = arguments.into_iter();
                // SAFETY: the promise made to `call`.
                widen!($result, unsafe {
                    transmute::<*const c_void, Function>(function)(
                        $(_rest.next().unwrap_or(0) as c_type!($parameter)),*
                    )
                })
            },
        }),*]
    };
}

pub(crate) static SIGNATURES: &[Signature] = signatures![
    b: p i i p p p p i p i b,
    b: p i i p p p p i,
    b: p i p p,
    i: i i p i p p p p p i,
    i: i p i p p i,
    i: p i i i i p i p p i,
    i: p i i i p p i,
    i: p i i p i,
    i: p i i p p p i,
    i: p i p i p p i,
    i: p i p i,
    i: p i p p i p i,
    i: p i p p i,
    i: p i p p p i,
    i: p i p p p p i p,
    i: p p i i p i p p i,
    i: p p i i p p i,
    i: p p i p i p p i,
    i: p p i p p i,
    i: p p i p p p i p i,
    i: p p i,
    i: p p p i p i p i p p i,
    i: p p p i p p i,
    i: p p p i,
    i: p p p p i p p i,
    i: p p p p i,
    i: p p p p p i i p i,
    i: p p p p p i,
    i: p p p p,
    i: p p,
    i: p,
    l: p i p p p p i p i b,
    l: p i p p p p i,
    l: p p p,
    p: p p,
    p: p,
    p:,
    v: p p p i b p i b i,
    v: p p p i b,
    v: p p,
    v: p,
];
