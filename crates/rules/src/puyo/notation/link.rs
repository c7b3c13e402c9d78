//! Links to the web simulators.

use std::str::FromStr;

use super::packed::{self, ISHIKAWA, PUYOP};
use super::{Fault, grid, spelled};
use crate::puyo::{Field, Pair, Placement};
use crate::text::TextError;

/// A web simulator whose links hold a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Site {
    /// puyop.com, whose links also hold moves.
    Puyop,
    /// ishikawapuyo.net and ips.karou.jp, whose links also hold moves and pairs yet to be placed.
    Ishikawa,
    /// pndsng.com, the mattulwan editor.
    Pndsng,
    /// The chain simulator of puyonexus.com.
    PuyoNexus,
}

/// A pair in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LinkMove {
    /// Its colours.
    pub pair: Pair,
    /// Where it goes; `None` if the link leaves that to the player.
    pub placement: Option<Placement>,
}

impl From<(Pair, Placement)> for LinkMove {
    fn from((pair, placement): (Pair, Placement)) -> Self {
        Self { pair, placement: Some(placement) }
    }
}

/// What a simulator's link holds.
///
/// ```
/// use tumi_rules::puyo::{Link, Site};
///
/// let link: Link = "https://www.puyop.com/s/asF_1q".parse()?;
/// assert_eq!(link.field.to_string(), "RGBYPR");
/// assert_eq!(
///     Site::Ishikawa.game_link(&link.field, &link.moves).as_deref(),
///     Some("https://ishikawapuyo.net/simu/ps.html?asF_cg")
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The site that it points to.
    pub site: Site,
    /// The field before the moves.
    pub field: Field,
    /// The pairs that follow.
    pub moves: Vec<LinkMove>,
}

impl Site {
    /// Every site.
    pub const ALL: &[Self] = &[Self::Puyop, Self::Ishikawa, Self::Pndsng, Self::PuyoNexus];

    /// The link that shows `field`.
    pub fn link(self, field: &Field) -> String {
        let (page, code) = match self {
            Self::Puyop => ("www.puyop.com/s/", packed::write_field(field)),
            Self::Ishikawa => ("ishikawapuyo.net/simu/pe.html?", packed::write_field(field)),
            Self::Pndsng => ("www.pndsng.com/puyo/index.html?", spelled::write_runs(field)),
            Self::PuyoNexus => {
                ("puyonexus.com/chainsim/?w=6&h=12&chain=", spelled::write_digits(field))
            }
        };
        format!("https://{page}{code}")
    }

    /// The link that plays `moves` from `field`; `None` if this site's links cannot hold them.
    pub fn game_link(self, field: &Field, moves: &[LinkMove]) -> Option<String> {
        let link = self.link(field);
        match self {
            _ if moves.is_empty() => Some(link),
            Self::Puyop => Some(format!("{link}_{}", PUYOP.write_moves(moves)?)),
            // Its page for editing a field has a twin for playing.
            Self::Ishikawa => Some(format!(
                "{}_{}",
                link.replace("pe.html", "ps.html"),
                ISHIKAWA.write_moves(moves)?
            )),
            Self::Pndsng | Self::PuyoNexus => None,
        }
    }
}

impl FromStr for Link {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        super::read(text, "a link", read)
    }
}

const HOSTS: [(&str, Site); 5] = [
    ("puyop.com", Site::Puyop),
    ("ishikawapuyo.net", Site::Ishikawa),
    ("ips.karou.jp", Site::Ishikawa),
    ("pndsng.com", Site::Pndsng),
    ("puyonexus.com", Site::PuyoNexus),
];

/// The host and the rest of a link, without what mail and chat programs wrap it in.
fn split_host(line: &str) -> (&str, &str) {
    let url = line.trim().trim_matches(['<', '>', '"', '\'']);
    let url = url.split_once('#').map_or(url, |(url, _fragment)| url);
    let url = url.split_once("://").map_or(url, |(_scheme, rest)| rest);
    url.split_at(url.find('/').unwrap_or(url.len()))
}

fn site_of(host: &str) -> Option<Site> {
    let host = host.strip_prefix("www.").unwrap_or(host);
    HOSTS.iter().find(|(known, _)| known.eq_ignore_ascii_case(host)).map(|&(_, site)| site)
}

pub(super) fn is_link(line: &str) -> bool {
    line.contains("://") || site_of(split_host(line).0).is_some()
}

pub(super) fn read(text: &str) -> Result<Link, Fault<'_>> {
    let mut lines = grid::lines(text);
    let (host, path) = split_host(lines.next().unwrap_or(&text[..0]));
    if let Some(line) = lines.next() {
        return Err(Fault::new(line, "a link stands alone, and this is a second line"));
    }
    let site = site_of(host).ok_or_else(|| {
        let hosts = HOSTS.map(|(host, _)| host).join(", ");
        Fault::new(host, format!("expected a link to one of {hosts}"))
    })?;
    let (page, query) = path.split_once('?').unwrap_or((path, &path[path.len()..]));
    let wrong_page = |expected| Fault::new(page, format!("expected the page {expected}"));
    let (field, moves) = match site {
        Site::Puyop => {
            let code = page.strip_prefix("/s/").ok_or_else(|| wrong_page("/s/"))?;
            PUYOP.read(code.trim_end_matches('/'))?
        }
        Site::Ishikawa => match page {
            "/simu/pe.html" | "/simu/ps.html" | "/simu/pv.html" | "/simu/pn.html" => {
                ISHIKAWA.read(without_goal(query))?
            }
            _ => return Err(wrong_page("/simu/pe.html, ps.html, pv.html or pn.html")),
        },
        Site::Pndsng => match page {
            "/puyo/index.html" | "/puyo/" => (spelled::read_runs(query)?, Vec::new()),
            _ => return Err(wrong_page("/puyo/index.html")),
        },
        Site::PuyoNexus if page.starts_with("/chainsim/chain/") => {
            let cause = "this link is a key into the site's database; use one with ?chain= in it";
            return Err(Fault::new(page, cause));
        }
        Site::PuyoNexus => match page {
            "/chainsim/" | "/chainsim" => (spelled::read_digits(nexus_cells(query)?)?, Vec::new()),
            _ => return Err(wrong_page("/chainsim/")),
        },
    };
    Ok(Link { site, field, moves })
}

/// A puzzle's link ends in `__` and a goal of three characters.
fn without_goal(query: &str) -> &str {
    query.rsplit_once("__").filter(|(_, goal)| goal.len() == 3).map_or(query, |(code, _)| code)
}

/// The `chain` parameter, after checking that the field has our size.
fn nexus_cells(query: &str) -> Result<&str, Fault<'_>> {
    let mut cells = None;
    for parameter in query.split('&').map(|parameter| parameter.trim_start_matches("amp;")) {
        match parameter.split_once('=') {
            Some(("w", "6") | ("h", "12") | ("hr", "1")) => {}
            Some(("w" | "h" | "hr", _)) => {
                return Err(Fault::new(parameter, "only fields of w=6, h=12 and hr=1 are read"));
            }
            Some(("chain", _)) if cells.is_some() => {
                return Err(Fault::new(parameter, "the link has a second chain="));
            }
            Some(("chain", value)) => cells = Some(value),
            _ => {}
        }
    }
    cells.ok_or_else(|| Fault::new(query, "the link has no chain= with the field"))
}
