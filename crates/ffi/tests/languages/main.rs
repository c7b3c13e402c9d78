//! The generated parts of the bindings follow `include/tumi.h` and the tables of rules keys.
//! `TUMI_WRITE_HEADER=1` rewrites them.

mod cpp_rules;
mod csharp;
mod csharp_members;
mod csharp_rules;
mod files;
mod header;
mod java;
mod java_rules;
mod names;
