use super::{Kind, RuleKey, RulesSpec, key, list_text};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Toy {
    start: u8,
    goals: [u8; 2],
    wall_jump: bool,
}

const PLAIN: Toy = Toy { start: 3, goals: [3, 3], wall_jump: false };
const WILD: Toy = Toy { start: 1, goals: [5, 6], wall_jump: true };

impl RulesSpec for Toy {
    const PRESETS: &[(&str, Self)] = &[("plain", PLAIN), ("wild", WILD)];
    const KEYS: &[RuleKey<Self>] = &[
        RuleKey {
            name: "start",
            help: "Where play starts, and by default the goals",
            kind: Kind::Number,
            read: |toy, value| value.number(1..=6).map(|it| (toy.start, toy.goals) = (it, [it; 2])),
            write: |toy| toy.start.to_string(),
        },
        RuleKey {
            name: "goals",
            help: "Where it ends",
            kind: Kind::List,
            read: |toy, value| value.list(2..=2, 1..=6).map(|it| toy.goals = [it[0], it[1]]),
            write: |toy| list_text(toy.goals),
        },
        key!("wall-jump", wall_jump, flag(), "Whether walls can be passed"),
    ];

    fn check(&self) -> Result<(), String> {
        if self.goals[0] > self.goals[1] { Err("goals must rise".into()) } else { Ok(()) }
    }
}

fn refusal(spec: &str) -> String {
    Toy::from_spec(spec).unwrap_err().to_string()
}

#[test]
fn keys_apply_in_the_order_of_the_table() {
    let expected = Toy { start: 2, goals: [1, 4], wall_jump: false };
    assert_eq!(Toy::from_spec("plain,goals=1+4,start=2"), Ok(expected));
    assert_eq!(Toy::from_spec(" Start = 2 , goals = 1 + 4,"), Ok(expected));
    assert_eq!(WILD.changed("start=2,goals=1+4,wall_jump=NO"), Ok(expected));
}

#[test]
fn the_canonical_spec_is_the_shortest_and_reads_back() {
    for (spec, canonical) in [
        ("plain,start=3", "plain"),
        ("start=5,goals=5+5", "plain,start=5"),
        ("start=5,goals=3+3", "plain,start=5,goals=3+3"),
        ("plain,start=1,goals=5+6", "wild,wall-jump=no"),
    ] {
        let toy = Toy::from_spec(spec).unwrap();
        assert_eq!(toy.to_spec(), canonical);
        assert_eq!(Toy::from_spec(canonical), Ok(toy));
        assert_eq!(Toy::from_file(toy.to_file().as_bytes()), Ok(toy));
    }
    assert_eq!(WILD.value("goals").as_deref(), Ok("5+6"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "\u{FEFF}# ours\r\nwild // the base\r\n\r\nwall-jump：　ｎｏ  # 壁\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let shift_jis = b"preset = wild\rwall-jump = no # \x95\xC7";
    let quoted = b"preset = \"wild\"\n\"wall-jump\": 'no'\ngoals = \"5+6\" # as \"ever\"";
    for bytes in [text.as_bytes(), &utf16, shift_jis, quoted] {
        assert_eq!(Toy::from_file(bytes), Ok(Toy { wall_jump: false, ..WILD }));
    }
}

#[test]
fn a_refusal_names_the_place_and_what_is_allowed() {
    for (spec, message) in [
        ("tame", "line 1, column 1: unknown preset \"tame\": the presets are plain, wild"),
        ("# nothing", "line 1, column 1: no rules are named: the presets are plain, wild"),
        (
            "wild\n end=2",
            "line 2, column 2: unknown key \"end\": the keys are start, goals, wall-jump",
        ),
        ("start=7", "line 1, column 7: start must be a whole number from 1 to 6, not \"7\""),
        ("goals=1", "goals must be 2 whole numbers from 1 to 6, joined by +, not \"1\""),
        ("goals=1,2", "line 1, column 9: 2 is not key=value: join a list with +, not ,"),
        ("wall-jump=", "wall-jump must be one of yes, no, not \"\""),
        ("start=1\nstart=1", "line 2, column 1: start is given twice"),
        ("wild,preset=plain", "the preset is named twice"),
        ("wild,plain", "\"plain\" is not key=value"),
        (
            "tumi-rules 3",
            "this tumi-rules file is of version 3, and this Tumi reads versions 1 to 2; upgrade Tumi",
        ),
        ("goals=4+1", "goals must rise"),
    ] {
        assert!(refusal(spec).ends_with(message), "{spec}: {}", refusal(spec));
    }
    assert!(WILD.changed("plain").is_err());
}
