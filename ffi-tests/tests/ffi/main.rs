//! Tumi from outside: C hosts, and AI libraries in C and Rust.

#![cfg(unix)]

mod common;
mod c_hosts;
mod loader;
mod rust_ais;
mod samples;
mod symbols;
