//! What the tests in this package share: the built libraries, the compilers and scratch folders.

mod compiler;
mod manual;
mod places;
mod tools;

pub use compiler::{Compiler, c_ai, cpp_ai};
pub use manual::{CodeBlock, code_blocks, pages_in};
pub use places::*;
pub use tools::{run, skip, skip_even_in_ci, tool};
