//! The player in seeded hosts that tell it nothing of how they differ.

mod duels;
mod games;
mod host;
mod reports;
mod steering;
mod thinking;
