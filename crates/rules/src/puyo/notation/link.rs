//! Links to the web simulators.

use std::str::FromStr;

use super::fault::{self, Fault};
use super::packed::{self, ISHIKAWA, LinkMove, PUYOP};
use super::{grid, prose, spelled};
use crate::puyo::Field;
use crate::text::TextError;

/// A web simulator whose links hold a field.
///
/// ```
/// use tumi_rules::puyo::{Field, Site};
///
/// let field: Field = ".G..../RRO..Y".parse()?;
/// assert_eq!(Site::Puyop.link(&field).parse::<Field>()?, field);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Site {
    /// puyop.com, whose links also hold moves and pairs yet to be placed.
    Puyop,
    /// ishikawapuyo.net and ips.karou.jp, whose links also hold moves and pairs yet to be placed.
    Ishikawa,
    /// pndsng.com, the mattulwan editor.
    Pndsng,
    /// The chain simulator of puyonexus.com.
    PuyoNexus,
    /// The chain simulator of inosendo.com.
    Inosendo,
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
    pub const ALL: &[Self] =
        &[Self::Puyop, Self::Ishikawa, Self::Pndsng, Self::PuyoNexus, Self::Inosendo];

    /// The link that shows `field`.
    pub fn link(self, field: &Field) -> String {
        let (page, code) = match self {
            Self::Puyop => ("www.puyop.com/s/", packed::write_field(field)),
            Self::Ishikawa => ("ishikawapuyo.net/simu/pe.html?", packed::write_field(field)),
            Self::Pndsng => ("www.pndsng.com/puyo/index.html?", spelled::write_runs(field)),
            Self::PuyoNexus => {
                ("puyonexus.com/chainsim/?w=6&h=12&chain=", spelled::write_digits(field))
            }
            Self::Inosendo => ("www.inosendo.com/puyo/rensim/??", spelled::write_digits(field)),
        };
        format!("https://{page}{code}")
    }

    /// The link that plays `moves` from `field`; `None` if this site's links cannot hold them.
    pub fn game_link(self, field: &Field, moves: &[LinkMove]) -> Option<String> {
        let link = self.link(field);
        match self {
            _ if moves.is_empty() => Some(link),
            Self::Puyop => Some(format!("{link}_{}", PUYOP.write_moves(moves))),
            // Its page for editing a field has a twin for playing.
            Self::Ishikawa => Some(format!(
                "{}_{}",
                link.replace("pe.html", "ps.html"),
                ISHIKAWA.write_moves(moves)
            )),
            Self::Pndsng | Self::PuyoNexus | Self::Inosendo => None,
        }
    }
}

/// Reads a link, which may stand in Markdown or in a sentence.
impl FromStr for Link {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        fault::read(text, "a link", |text| find(text)?.ok_or_else(|| unknown_host(text)))
    }
}

const HOSTS: [(&str, Site); 7] = [
    ("puyop.com", Site::Puyop),
    ("ishikawapuyo.net", Site::Ishikawa),
    ("ips.karou.jp", Site::Ishikawa),
    ("pndsng.com", Site::Pndsng),
    ("puyonexus.com", Site::PuyoNexus),
    ("puyonexus.net", Site::PuyoNexus),
    ("inosendo.com", Site::Inosendo),
];

fn unknown_host(at: &str) -> Fault<'_> {
    let hosts = HOSTS.map(|(host, _)| host).join(", ");
    Fault::new(at, format!("expected a link to one of {hosts}"))
}

/// The one link that `text` holds outside its comments, if it holds any.
pub(super) fn find(text: &str) -> Result<Option<Link>, Fault<'_>> {
    let lines = grid::lines(text);
    let mut found: Option<Link> = None;
    for (index, line) in lines.iter().enumerate() {
        for (site, path) in prose::addresses(line.whole_if_prose(), &HOSTS) {
            prose::check_whole(path, line.whole, lines.get(index + 1).map(|next| next.said))?;
            let link = read(site, path)?;
            if let Some(first) = found.as_ref().filter(|&first| *first != link) {
                let (first, second) = (first.field, link.field);
                let cause = format!("there are two links here, to {first} and {second}; keep one");
                return Err(Fault::new(path, cause));
            }
            found = Some(link);
        }
    }
    let mut said = lines.iter().map(|line| line.said);
    match &found {
        Some(link) => said.find(|line| grid::is_rows(line)).map_or(Ok(()), |row| {
            let field = link.field;
            let cause = format!("a link stands alone: this is a row, and the link is to {field}");
            Err(Fault::new(row, cause))
        }),
        None => said
            .find_map(|line| line.split_once("://"))
            .map_or(Ok(()), |it| Err(unknown_host(it.1))),
    }?;
    Ok(found)
}

/// Reads what follows the host in a link to `site`.
fn read(site: Site, path: &str) -> Result<Link, Fault<'_>> {
    let path = path.split_once('#').map_or(path, |(path, _fragment)| path);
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
            "/chainsim/" | "/chainsim" | "/chainsim/index.php" | "/chainsim/chainimage.php" => {
                (spelled::read_digits(nexus_cells(query)?)?, Vec::new())
            }
            _ => return Err(wrong_page("/chainsim/")),
        },
        Site::Inosendo => match page {
            "/puyo/rensim/" | "/puyo/rensim" | "/puyo/rensim/index.html" => {
                (spelled::read_digits(query.trim_start_matches('?'))?, Vec::new())
            }
            _ => return Err(wrong_page("/puyo/rensim/")),
        },
    };
    Ok(Link { site, field, moves })
}

/// A puzzle's link ends in `__` and a goal of three characters.
fn without_goal(query: &str) -> &str {
    query.rsplit_once("__").filter(|(_, goal)| goal.len() == 3).map_or(query, |(code, _)| code)
}

/// The cells, after checking that the field has our size.
///
/// They are in the parameter `chain`, or in the site's older form, `?(WIDTH,HEIGHT,HIDDEN)CELLS`.
fn nexus_cells(query: &str) -> Result<&str, Fault<'_>> {
    let other_size = |at| Fault::new(at, "only fields of w=6, h=12 and hr=1 are read");
    if let Some(older) = query.strip_prefix('?') {
        return match older.split_once(')') {
            Some(("(6,12" | "(6,12,1", cells)) => Ok(cells),
            Some(_) => Err(other_size(older)),
            None => Ok(older),
        };
    }
    let mut cells = None;
    for parameter in query.split('&').map(|parameter| parameter.trim_start_matches("amp;")) {
        match parameter.split_once('=') {
            Some(("w", "6") | ("h", "12") | ("hr", "1")) => {}
            Some(("w" | "h" | "hr", _)) => return Err(other_size(parameter)),
            Some(("chain", _)) if cells.is_some() => {
                return Err(Fault::new(parameter, "the link has a second chain="));
            }
            Some(("chain", value)) => cells = Some(value),
            _ => {}
        }
    }
    cells.ok_or_else(|| Fault::new(query, "the link has no chain= with the field"))
}
