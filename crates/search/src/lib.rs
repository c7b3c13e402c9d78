//! The decider traits, the pass driver and the built-in AIs.
