use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tumi_search::{Ai, AiSource, AiSpec, OptionError, OptionSpec, Options, Settings};

#[derive(Debug, PartialEq)]
struct Sample(i64, f64, String);

impl Ai for Sample {
    const NAME: &'static str = "sample";
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::integer("width", [1, 9], 4, ""),
        OptionSpec::number("h", [0.0, 2.0], 0.5, ""),
        OptionSpec::choice("style", &["calm", "wild"], ""),
    ];

    fn create(options: &Options) -> Result<Self, OptionError> {
        Ok(Self(options.integer("width"), options.number("h"), options.text("style")))
    }
}

fn refusal(options: &str) -> String {
    Sample::with_options(options).unwrap_err().to_string()
}

#[test]
fn a_spec_is_a_path_if_it_has_a_separator_or_a_library_suffix() {
    let source = |text: &str| text.parse::<AiSpec>().unwrap().source;
    let library = |path: &str, name: Option<&str>| AiSource::Library {
        path: path.into(),
        name: name.map(Into::into),
    };
    assert_eq!(source(" beam , width = 8,"), AiSource::Builtin("beam".into()));
    assert_eq!(source("libmine.so#two,a=b"), library("libmine.so", Some("two")));
    assert_eq!(source("libmine.so.1"), library("libmine.so.1", None));
    assert_eq!(source(r#""a,b#c/ai""#), library("a,b#c/ai", None));
}

#[test]
fn broken_specs_say_why() {
    let error = |text: &str| text.parse::<AiSpec>().unwrap_err().to_string();
    assert!(error("").starts_with("no AI is named"));
    assert!(error("beam#x").contains("is not a path"));
    assert_eq!(error("beam,a=\"b"), "the double quote at character 8 is never closed");
    assert_eq!(error("beam,a=1,a=2"), "option \"a\" is given twice");
    assert_eq!(error("beam,width"), "\"width\" is not key=value");
}

#[test]
fn options_have_defaults_and_errors_list_what_is_allowed() {
    assert_eq!(Sample::with_options("h=1e-1"), Ok(Sample(4, 0.1, "calm".into())));
    assert_eq!(refusal("width=10"), "option width must be a whole number from 1 to 9, not \"10\"");
    assert_eq!(refusal("h=NaN"), "option h must be a number from 0 to 2, not \"NaN\"");
    assert_eq!(refusal("style=x"), "option style must be one of calm, wild, not \"x\"");
    assert_eq!(refusal("x=1"), "unknown option \"x\": the options are width, h, style, weights");
}

#[test]
fn a_weights_file_sets_options_and_its_faults_have_a_place() {
    let path = format!("{}/sample.weights", env!("CARGO_TARGET_TMPDIR"));
    let open = |text: &str, more: &str| {
        std::fs::write(&path, text).unwrap();
        let opened = Sample::with_options(&format!("weights=\"{path}\",{more}"));
        opened.map_err(|error| error.to_string().replace(&path, "FILE"))
    };
    let saved = "\u{FEFF}tumi-weights 1\r\n# \"tuned\r\n\r\nwidth＝２ # narrow\r\nh = 2";
    assert_eq!(open(saved, "h=1"), Ok(Sample(2, 1.0, "calm".into())));
    assert!(
        open("h = 1\n  x = 2", "")
            .unwrap_err()
            .starts_with("FILE: line 2, column 3: unknown option")
    );
    assert!(open("tumi-weights 2", "").unwrap_err().ends_with("version 1; upgrade Tumi"));
    assert!(open("weights = other", "").unwrap_err().ends_with("cannot name another"));
    assert_eq!(open("", "").unwrap_err(), "FILE: the file sets no option");
    assert!(refusal("weights=no/such/file").starts_with("cannot read no/such/file"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn specs_and_weights_round_trip(
        path in "[a-z ,#\"=]{0,6}/[a-z ,#\"=]{0,6}",
        options in prop::collection::vec(("[a-z ,#\"=]{1,4}", "[a-z ,#\"=Ａ]{0,6}"), 1..4),
    ) {
        let mut settings = Settings::default();
        options.iter().for_each(|(key, value)| settings.set(key, value));
        let file = settings.to_weights("two\nlines");
        prop_assert_eq!(&Settings::from_weights(file.as_bytes(), "file").unwrap(), &settings);
        let spec = AiSpec::new(AiSource::Library { path: path.into(), name: None }, settings);
        prop_assert_eq!(spec.to_string().parse::<AiSpec>().unwrap(), spec);
    }
}
