//! The player in seeded hosts that tell it nothing of how they differ.

mod games;
mod host;
mod reports;
mod steering;
mod thinking;
