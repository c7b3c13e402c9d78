//! Tumi from outside: C hosts, and AI libraries in C and Rust.

#![cfg(unix)]

mod c_hosts;
mod common;
mod docs;
mod loader;
mod rust_ais;
mod samples;
mod symbols;
