//! The rules of the games that Tumi plays. No I/O and no AI.
