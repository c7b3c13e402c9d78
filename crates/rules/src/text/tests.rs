use super::*;

const SAMPLE: &str = "queue: RG\nＲＲ....\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = SAMPLE.replace('\n', line_end);
        let marked = format!("\u{FEFF}{text}");
        let [little, big] = [u16::to_le_bytes, u16::to_be_bytes].map(|it| utf16(&marked, it));
        for bytes in [little, big, marked.into_bytes(), text.into_bytes()] {
            assert_eq!(decode(&bytes).as_deref(), Ok(SAMPLE));
        }
    }
    assert_eq!(decode(b"").as_deref(), Ok(""));
}

#[test]
fn unmarked_utf16_and_binary_data_are_refused_with_the_cause() {
    let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(SAMPLE, order));
    for bytes in [&unmarked[0][..], &unmarked[1], b"\xFF\xFE\0\0k\0\0\0"] {
        assert!(decode(bytes).unwrap_err().cause.contains("UTF-16 without a byte order mark"));
    }
    let error = decode(b"ab\r\ncd\0").unwrap_err();
    assert_eq!((error.line, error.column), (2, 3));
}

#[test]
fn an_older_encoding_is_accepted_in_comments_only() {
    let read = |bytes| parse_file(bytes, str::parse::<crate::puyo::Field>);
    assert_eq!(read(b"# caf\xE9\nRG...."), Ok("RG....".parse().unwrap()));
    let error = read(b"RG....\nRG\xE9...").unwrap_err();
    assert_eq!((error.line, error.column), (2, 3));
    assert!(error.cause.ends_with("; save the file as UTF-8"), "{error}");
}

#[test]
fn faults_count_characters_and_move_with_their_part() {
    let text = "one\nＡＢ two\nthree";
    let part = &text[text.find("two").unwrap()..];
    assert_eq!(TextError::at(text, part, "x"), TextError::new(2, 4, "x"));
    assert_eq!(TextError::new(1, 2, "x").within(text, part), TextError::new(2, 5, "x"));
    assert_eq!(TextError::new(2, 2, "x").within(text, part), TextError::new(3, 2, "x"));
}

#[test]
fn full_width_forms_become_ascii() {
    assert_eq!(plain("\u{FEFF}Ｒｇ．＃｜\u{3000}\u{A0}ぷよ\r\n"), "Rg.#|  ぷよ\n");
}

#[test]
fn a_hash_starts_a_comment_only_before_words() {
    let stripped = |line| strip_comment(line, |c| "RG.|".contains(c));
    for (line, kept) in [
        ("# a title", ""),
        ("## R title #2", ""),
        ("#note", ""),
        ("// R", ""),
        ("#RG... # the base", "#RG... "),
        ("RR #  // the top", "RR #  "),
    ] {
        assert_eq!(stripped(line), kept);
    }
    for line in ["#  RG#", "| # RG |", "#X....", "#RG... base", "RR....//GG....", "https://a.b/#cd"]
    {
        assert_eq!(stripped(line), line);
    }
}

#[test]
fn inert_text_cannot_steer_a_terminal() {
    let safe = inert("a\u{1B}[2J\r\n\t\u{9B}\u{7F}\u{202E}b\u{2066}\u{2028}");
    assert_eq!(safe, r"a\u{1b}[2J\r\n\t\u{9b}\u{7f}\u{202e}b\u{2066}\u{2028}");
    assert_eq!(inert(&safe), safe);
    assert_eq!(inert(r#"積み "é" C:\ai"#), r#"積み "é" C:\ai"#);
}

#[test]
fn the_size_limit_is_inclusive() {
    assert_eq!(check_size(8, 8, "a name"), Ok(()));
    assert_eq!(
        check_size(9, 8, "a name").unwrap_err().cause,
        "too long: a name takes at most 8 bytes"
    );
}
