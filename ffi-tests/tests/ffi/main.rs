//! Tumi from outside: C hosts, and AI libraries in C and Rust.

#![cfg(unix)]

mod c_hosts;
mod common;
mod cpp;
mod docs;
mod endurance;
mod frozen;
mod headers;
mod install;
mod java;
mod loader;
mod manual;
mod parity;
mod rust_ais;
mod samples;
mod symbols;
