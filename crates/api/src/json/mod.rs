//! The operations as JSON, so that JavaScript only has to forward text.
//!
//! ```
//! use serde_json::json;
//!
//! let mut session = tumi_api::json::Session::new(Default::default);
//! let position = json!({"field": "RRR...", "queue": "RG"});
//! let request = json!({"ai": "beam,target=40", "position": position});
//! let decision = session.call("decide", &request.to_string())?;
//! assert!(decision.contains(r#""chain":{"steps":1,"score":40,"moves_ahead":0}"#));
//! # Ok::<(), tumi_api::Error>(())
//! ```
//!
//! `web/package/types.d.ts` describes the requests and the answers.

mod advice;
mod ais;
mod bot;
mod catalog;
mod games;
mod looks;
mod player;
mod positions;
mod records;
mod session;
mod text;

pub use positions::given;
pub use session::Session;
pub use text::read;
