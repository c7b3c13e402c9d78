//! This build keeps what each release in `frozen/` promised.
//!
//! The samples of their manuals run with those of today's, through `code_blocks`.

mod header;

use std::fs;
use std::path::Path;
use std::process::Command;

use ffi_tests::{Compiler, built_library, frozen_releases, repository, run, scratch};
use header::Header;
use tumi_search::puyo::Puyo;

use crate::common::{open, pairs, play_puyo, spec};

const NONE: [&str; 0] = [];

fn header_in(folder: &Path) -> String {
    fs::read_to_string(folder.join("tumi.h")).unwrap()
}

#[test]
fn the_header_has_only_grown() {
    let now = Header::new(&header_in(&repository("include")));
    for release in frozen_releases() {
        let then = Header::new(&header_in(&release));
        assert_eq!(then.declarations_broken_by(&now), NONE, "{}", release.display());
        let Some(cc) = Compiler::c() else { return };
        assert_eq!(then.layouts_broken_by(&now, &cc, &scratch("frozen-layout")), NONE);
    }
}

#[test]
fn the_comparison_tells_a_break_from_growth() {
    let Some(cc) = Compiler::c() else { return };
    let text = header_in(&frozen_releases()[0]);
    let then = Header::new(&text);
    let broken = |old: &str, new: &str| {
        assert!(text.contains(old), "{old}");
        let later = Header::new(&text.replace(old, new));
        let layouts = then.layouts_broken_by(&later, &cc, &scratch("frozen-edits"));
        [then.declarations_broken_by(&later), layouts].concat().join("; ")
    };
    assert_eq!(broken("} TumiLimits;", "uint64_t nodes;\n} TumiLimits;"), "");
    assert!(broken("} TumiLanding;", "uint8_t more;\n} TumiLanding;").starts_with("TumiLanding;"));
    assert_eq!(broken("keys[256]", "keys[264]"), "TumiDecision; TumiDecision.keys");
    assert_eq!(broken("int32_t choice;", "uint32_t choice;"), "TumiDecision");
    assert!(broken("uint8_t column;", "uint16_t column;").contains("TumiPuyoMove.side"));
    assert_eq!(broken("TUMI_KEY_HOLD 8", "TUMI_KEY_HOLD 9"), "TUMI_KEY_HOLD");
    assert_eq!(broken("tumi_version(void)", "tumi_version(int)"), "const char *tumi_version(void)");
}

#[test]
fn an_old_c_host_and_ai_play_both_games() {
    let Some(cc) = Compiler::c() else { return };
    for release in frozen_releases() {
        // Their `#include "tumi.h"` finds the copy beside them before any other.
        let folder = scratch("frozen-host");
        let ai = cc.library(release.join("ai.c"), &folder, "low");
        let Some(host) = cc.clone().sanitized() else { return };
        let host = host.with_libtumi().program(release.join("host.c"), &folder);
        assert_eq!(run(Command::new(host).arg(ai)), "passed\n");
    }
}

#[test]
fn the_rust_ai_of_an_old_manual_plays() {
    for library in ["frozen_0_2", "frozen_0_3"] {
        let mut ai = open::<Puyo>(&spec(&built_library(library), ",goal=2")).unwrap();
        assert_eq!(play_puyo(&mut ai, &pairs(1, 61)).len(), 60);
    }
}
