//! Tumi from outside: C hosts, and AI libraries in C and Rust.

mod c_hosts;
#[cfg(target_os = "linux")]
mod checkout;
mod common;
mod cpp;
mod docs;
mod endurance;
mod frozen;
mod headers;
#[cfg(target_os = "linux")]
mod install;
mod java;
mod loader;
mod manual;
mod matches;
mod parity;
mod player;
mod release;
mod rust_ais;
mod samples;
mod symbols;
