//! Bringing a piece to a place by key presses, in any of the games. Nothing here knows of an AI.

pub mod body;
pub mod course;
pub mod lookout;
pub mod movement;
pub mod pilot;
pub mod routes;
pub mod timing;
