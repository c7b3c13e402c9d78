//! The rules of Puyo Puyo, against test vectors and against the plain simulator.

mod properties;
mod vectors;
