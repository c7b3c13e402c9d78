//! Tumi's operations as JSON, so that a binding to another language only has to forward text.
//!
//! ```
//! use serde_json::json;
//!
//! let mut session = tumi_api::Session::new(Default::default);
//! let position = json!({"field": "RRR...", "queue": "RG"});
//! let request = json!({"ai": "beam,target=40", "position": position});
//! let decision = session.call("decide", &request.to_string())?;
//! assert!(decision.contains(r#""chain":{"steps":1,"score":40,"moves_ahead":0}"#));
//! # Ok::<(), tumi_api::Error>(())
//! ```
//!
//! A binding with threads holds each [`Game`] itself, and opens its own AIs for [`advise`].
//!
//! `web/package/types.d.ts` describes the requests and the answers. Like `tumi-game`, this crate
//! has no process, thread or clock of its own, and its API may change in any release.

mod advice;
mod adviser;
mod aftermath;
mod ais;
mod bot;
mod catalog;
mod games;
mod judgement;
mod lessons;
mod looks;
mod mirrored;
mod positions;
mod reasons;
mod records;
mod request;
mod session;
mod setups;

pub use advice::advise;
pub use adviser::Adviser;
pub use games::Game;
pub use lessons::{Lessons, Seated};
pub use mirrored::Mirrored;
pub use request::Error;
pub use session::Session;
