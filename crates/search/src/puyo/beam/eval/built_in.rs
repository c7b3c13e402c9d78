//! The networks that Tumi ships, and which of them suit a game.

use std::sync::{Arc, OnceLock};

use super::networks::Networks;
use crate::network::Network;
use crate::puyo::beam::setting::{Aim, Setting};

/// A network file, which is read when it is first needed. Its second line is the command that made it.
struct File(&'static str, OnceLock<Networks>);

macro_rules! network_file {
    ($name:literal) => {
        File(include_str!(concat!("networks/", $name, ".network")), OnceLock::new())
    };
}

// The first of each two is for up to four colours, and the second for five.
static TSU: [File; 2] = [network_file!("tsu"), network_file!("tsu-5-colors")];
static TSU_STRIKE: [File; 2] = [network_file!("tsu-strike"), network_file!("tsu-5-colors-strike")];
static TSU_LONG: File = network_file!("tsu-long");
static TSU_ANSWER: File = network_file!("tsu-answer");
static MATCH: File = network_file!("match");
/// For any field and colours, by the size of group that pops, from 2.
static MIXED: [File; 5] = [
    network_file!("pop-2"),
    network_file!("pop-3"),
    network_file!("pop-4"),
    network_file!("pop-5"),
    network_file!("pop-6"),
];

/// The network that values fields for `aim`.
pub fn built_in_builder(setting: &Setting, aim: Aim) -> &'static Network {
    let file = match aim {
        Aim::Usual => usual_file(setting, setting.builds_like_tsu()),
        Aim::Long => &TSU_LONG,
        Aim::Answer => &TSU_ANSWER,
        Aim::Strike => &TSU_STRIKE[usize::from(has_five_colors(setting))],
    };
    file.read().builder(aim).expect("the file was picked for it")
}

/// The network that tells a field's risk.
pub fn built_in_safety(setting: &Setting) -> &'static Network {
    let rules = &setting.rules;
    let file = usual_file(setting, setting.builds_like_tsu() && rules.death_columns().count() == 1);
    file.read().safety.as_ref().expect("each of these files has one")
}

/// Whether a built-in network for `aim` was made for the game.
pub fn has_network_for(setting: &Setting, aim: Aim) -> bool {
    match aim {
        Aim::Usual => true,
        Aim::Long | Aim::Answer => setting.builds_like_tsu() && !has_five_colors(setting),
        Aim::Strike => setting.builds_like_tsu(),
    }
}

fn usual_file(setting: &Setting, is_tsu: bool) -> &'static File {
    if is_tsu {
        &TSU[usize::from(has_five_colors(setting))]
    } else {
        &MIXED[usize::from(setting.shape.pop) - 2]
    }
}

fn has_five_colors(setting: &Setting) -> bool {
    setting.colors.len() >= 5
}

/// The network that tells the chance of winning, in any game.
pub fn built_in_match_network() -> &'static Arc<Network> {
    MATCH.read().winning.as_ref().expect("the file has one")
}

impl File {
    fn read(&self) -> &Networks {
        self.1.get_or_init(|| Networks::parse(self.0).expect("every built-in file is valid"))
    }
}
