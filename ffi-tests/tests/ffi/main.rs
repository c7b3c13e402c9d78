//! Tumi from outside: C hosts, and AI libraries in C and Rust.

#![cfg(unix)]

mod common;
mod samples;
