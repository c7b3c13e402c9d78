//! Fields, links and queues as text.

use proptest::prelude::*;
use tumi_rules::puyo::{
    Field, Link, LinkMove, MAX_NOTATION_BYTES, Placement, Site, format_pairs, parse_pairs,
};

use crate::properties::{any_field, any_pair, seeded};

const A: &str = "RGBYPR";
const B: &str = ".G..../RRO..Y";

fn read(text: &str) -> String {
    text.parse::<Field>().map_or_else(|error| error.to_string(), |field| field.to_string())
}

#[test]
fn links_are_written_and_read_as_the_sites_do() {
    for (site, page, codes) in [
        (Site::Puyop, "https://www.puyop.com/s/", ["asF", "2009M4", ""]),
        (Site::Ishikawa, "https://ishikawapuyo.net/simu/pe.html?", ["asF", "2009M4", ""]),
        (
            Site::Pndsng,
            "https://www.pndsng.com/puyo/index.html?",
            ["a72becdfb", "a67ea4b2ga2d", "a78"],
        ),
        (
            Site::PuyoNexus,
            "https://puyonexus.com/chainsim/?w=6&h=12&chain=",
            ["475684", "70000441006", "0"],
        ),
    ] {
        for (field, code) in [A, B, "......"].into_iter().zip(codes) {
            assert_eq!(site.link(&field.parse().unwrap()), format!("{page}{code}"));
            assert_eq!(read(&format!("{page}{code}")), field);
        }
    }
}

#[test]
fn links_are_read_as_people_paste_them() {
    for link in [
        "puyop.com/s/asF",
        "  <http://www.puyop.com/s/000asF_1q>\r\n",
        "# from a friend\nhttps://www.puyop.com/s/asF?from=chat#top // the base",
        "http://ips.karou.jp/simu/pn.html?asF_c1E1__u03",
        "https://ishikawapuyo.net/simu/pn.html?asF___200",
        "https://www.pndsng.com/puyo/?a70aabecdfb",
        "https://puyonexus.com/chainsim/?chain=000475684&amp;hr=1",
    ] {
        assert_eq!(read(link), A, "{link}");
    }
}

#[test]
fn moves_are_coded_as_the_sites_do() {
    let pair = "RG".parse().unwrap();
    let (placed, waiting) =
        ((pair, "3R".parse().unwrap()).into(), LinkMove { pair, placement: None });
    let link = |site: Site, moves: &[LinkMove]| site.game_link(&Field::EMPTY, moves);
    assert_eq!(link(Site::Puyop, &[placed]).unwrap(), "https://www.puyop.com/s/_1q");
    assert_eq!(
        link(Site::Ishikawa, &[placed, waiting]).unwrap(),
        "https://ishikawapuyo.net/simu/ps.html?_cgc1"
    );
    assert_eq!(link(Site::Puyop, &[waiting]), None);
    assert_eq!(link(Site::Pndsng, &[placed]), None);
}

#[test]
fn bad_links_name_the_place_and_the_cause() {
    for (link, message) in [
        ("https://example.com/s/asF", "line 1, column 9: expected a link to one of puyop.com, "),
        ("puyop.com/x/asF", "line 1, column 10: expected the page /s/"),
        ("puyop.com/s/=asF", "line 1, column 13: this is the long form for special puyos"),
        ("puyop.com/s/a7F", "line 1, column 14: '7' stands for no two ordinary cells"),
        ("puyop.com/s/_1q1", "line 1, column 16: the last move is cut short"),
        ("puyop.com/s/_1e", "line 1, column 15: 'e' stands for no placement"),
        ("puyop.com/s/_Zq", "line 1, column 14: 'Z' stands for no pair"),
        ("puyop.com/s/asF\nRRGGBB", "line 2, column 1: a link stands alone"),
        ("ips.karou.jp/simu/pe.html?~1", "line 1, column 27: this is the long form"),
        ("ips.karou.jp/simu/pe.html?_a1", "line 1, column 28: this move is a drop of nuisance"),
        ("pndsng.com/puyo/?a77", "line 1, column 21: the link ends after 77 of 78 cells"),
        ("pndsng.com/puyo/?ba99999999999999999999999", "line 1, column 19: this goes past the 78"),
        ("puyonexus.com/chainsim/chain/kh4xF", "line 1, column 14: this link is a key into"),
        ("puyonexus.com/chainsim/?w=7&chain=4", "line 1, column 25: only fields of w=6"),
        ("puyonexus.com/chainsim/?chain=42", "line 1, column 32: '2' stands for no ordinary cell"),
        ("puyonexus.com/chainsim/", "line 1, column 24: the link has no chain="),
    ] {
        assert!(read(link).starts_with(message), "{link}: {}", read(link));
    }
    assert!(read(&format!("puyop.com/s/{}", "1".repeat(40))).ends_with("at most 39 digits"));
}

#[test]
fn pasted_grids_read_like_our_notation() {
    for grid in [
        ".g..../rro..y",
        "_G____\nRR#__Y\n",
        " G    \nRR@  Y",
        " G\nRR@  Y",
        " G    /RR@  Y",
        "     G\n    RRO  Y",
        "\t.G....  \n\tRRO..Y\t",
        "．Ｇ・・・・\nＲＲ＃\u{3000}\u{3000}ｙ",
        "\u{FEFF}......\r\n\r\n.G....\r\nRRO..Y\r\n",
        "# note\n#\n// more\n.G.... # the top\nRR#..Y // the base",
        "+------+\n|      |\n| G    |\n|RRO  Y|\n+------+\n 123456",
        "┌──────┐\n│.G....│\n│RRO..Y│\n└──────┘",
        "■ G    ■\n■RRO  Y■\n■■■■■■■■",
        " 2 | . G . . . . |\n 1 | R R O . . Y |\n     1 2 3 4 5 6",
        "# G    #\n#RRO  Y#\n########",
        "```\n. G . . . .\nR R O . . Y\n```",
        "\tG\t\t\t\t\nR\tR\tO\t\t\tY",
        "| |G| | | | |\n|R|R|O| | |Y|",
        "\".G....\",\n\"RRO..Y\"",
        ".G..../\nRRO..Y",
    ] {
        assert_eq!(read(grid), B, "{grid}");
    }
    assert_eq!(read("#  RG#\n######"), "O..RGO/OOOOOO");
    assert_eq!(read("|R     |\n|      |\n|G     |"), "R...../....../G.....");
}

#[test]
fn bad_grids_name_the_place_and_the_cause() {
    for (grid, message) in [
        ("", "line 1, column 1: there is no field here"),
        ("# only a comment", "line 1, column 1: there is no field here"),
        ("RRGG", "line 1, column 1: a row has 6 cells, and this one has 4"),
        ("....../RRGGBBY", "line 1, column 8: a row has 6 cells, and this one has 7"),
        ("R....\nRRGGBB", "line 1, column 1: a row has 6 cells, and this one has 5"),
        ("R.....//RRGGBB", "line 1, column 8: a row has 6 cells, and this one has 0"),
        ("......\r\nＲＲＸ...", "line 2, column 3: 'X' is not a cell"),
        ("#X....\nRRGGBB", "line 1, column 2: 'X' is not a cell"),
        ("# RGBX\nRRGGBB", "line 1, column 6: 'X' is not a cell"),
        ("RR\u{1B}...", "line 1, column 3: '\\u{1b}' is not a cell"),
        ("    R\n    RGB", "line 2, column 1: the spaces here may be a margin or empty cells"),
        ("#\nRRGGBB", "line 1, column 1: a lone # may be a comment or nuisance"),
        ("#RR#...#", "line 1, column 4: # is the wall here"),
    ] {
        assert!(read(grid).starts_with(message), "{grid}: {}", read(grid));
    }
    assert!(read(&"R.....\n".repeat(14)).starts_with("line 14, column 1: a field has at most 13"));
    assert!(read(&" ".repeat(MAX_NOTATION_BYTES + 1)).ends_with("takes at most 65536 bytes"));
}

#[test]
fn queues_take_any_separator_and_name_their_faults() {
    let read =
        |text| parse_pairs(text).map_or_else(|error| error.to_string(), |it| format_pairs(&it));
    for text in ["RG,BY,RR", "rg by rr\n", "RGBYRR", "ＲＧ、ＢＹ，ＲＲ", "RG, BY, RR,"] {
        assert_eq!(read(text), "RG,BY,RR");
    }
    assert!(read("RG,BO").starts_with("line 1, column 5: 'O' is not a colour"));
    assert!(read("RG,B,YR").starts_with("line 1, column 4: a pair has two puyos"));
    assert!(read(" ,").starts_with("line 1, column 1: the queue has no pair"));
}

fn any_move() -> impl Strategy<Value = LinkMove> {
    (any_pair(), prop::sample::select(&Placement::ALL[..])).prop_map(LinkMove::from)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn fields_round_trip_in_every_notation(field in any_field(), kept_rows in 0..14_usize) {
        let mut codes = field.to_codes();
        codes[kept_rows..].fill([0; 6]);
        let field = Field::from_codes(&codes).unwrap();
        let grid = format!("{field:#}");
        let walled = format!("|{}|", grid.replace('.', " ").replace('O', "#").replace('\n', "|\r\n|"));
        let links = Site::ALL.iter().map(|site| site.link(&field));
        for text in links.chain([field.to_string(), grid.to_lowercase().replace('o', "#"), grid, walled]) {
            prop_assert_eq!(text.parse(), Ok(field), "{}", text);
        }
    }

    #[test]
    fn a_grid_of_spaces_survives_an_editor_that_trims_lines(field in any_field()) {
        let field = field.settled();
        let grid = format!("{field:#}").replace('.', " ").replace('O', "@");
        let trimmed: Vec<_> = grid.lines().map(str::trim_end).collect();
        prop_assert_eq!(trimmed.join("\n").parse(), Ok(field));
    }

    #[test]
    fn games_round_trip(field in any_field(), moves in prop::collection::vec(any_move(), 0..40)) {
        for site in [Site::Puyop, Site::Ishikawa] {
            let link: Link = site.game_link(&field, &moves).unwrap().parse().unwrap();
            prop_assert_eq!((link.site, link.field, &link.moves), (site, field, &moves));
        }
    }

    #[test]
    fn queues_round_trip(pairs in prop::collection::vec(any_pair(), 1..20)) {
        prop_assert_eq!(parse_pairs(&format_pairs(&pairs)), Ok(pairs));
    }
}
