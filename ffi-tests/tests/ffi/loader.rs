//! Libraries that cannot be opened, and libraries that change while they play.

use std::fs;
use std::path::{Path, PathBuf};

use ffi_tests::{Compiler, built_library, library_name, scratch};
use tumi_plugin::{Instance, library_ais};
use tumi_search::puyo::{Position, Puyo};
use tumi_search::tetromino::Tetromino;
use tumi_search::{Stop, Verdict, decide};

use crate::common::{assert_mentions, open, pairs, spec};

fn probe(compiler: &Compiler, folder: &Path, name: &str, options: &[&str]) -> PathBuf {
    compiler.clone().with(options).library("ais/probe.c", folder, name)
}

fn score(ai: &mut Instance<Puyo>) -> Verdict {
    let position = Position::new(Default::default(), pairs(1, 1));
    decide(ai, &position, &Stop::never()).unwrap().candidates[0].verdict
}

#[track_caller]
fn assert_refused(path: &Path, rest: &str, cause: &str) {
    let error = open::<Puyo>(&spec(path, rest)).unwrap_err();
    assert_mentions(&error, &[&path.display().to_string(), cause]);
    assert!(!error.to_string().contains("tumi-copy"), "{error}");
}

#[test]
fn files_that_are_no_libraries_are_refused() {
    let folder = scratch("no-libraries");
    assert_refused(&folder.join("missing.so"), "", "cannot read the file");
    assert_refused(&folder, "", "not a file");
    for (bytes, cause) in [("", "empty"), (&*"text\n".repeat(99), "cannot be loaded as a library")]
    {
        fs::write(folder.join("text.so"), bytes).unwrap();
        assert_refused(&folder.join("text.so"), "", cause);
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1, "a copy was left behind");
    // The system would find this name on its search path.
    assert_refused(Path::new("libc.so.6"), "", "cannot read the file");
}

#[test]
fn faulty_libraries_are_refused() {
    let Some(compiler) = Compiler::c() else { return };
    let folder = scratch("faulty-libraries");
    let faults = [
        ("-DENTRY=other", "does not export tumi_ai_entry_v1"),
        ("-DENTRY=tumi_ai_entry_v2", "version 2 of Tumi's ABI"),
        ("-DCOUNT=(index)", "gives no descriptor"),
        ("-DLAST_PASS=-1", "get_max_pass gives -1"),
        ("-DLAST_PASS=64", "get_max_pass gives 64"),
        (
            "-DSPOIL=decider.evaluate_tumi=NULL",
            "evaluate_tumi of its TumiDeciderWithPruning2 is NULL",
        ),
        ("-DSPOIL=decider.struct_size=16", "evaluate_tumi"),
        ("-DSPOIL=ai.struct_size=0", "struct_size of its descriptor is 0"),
        ("-DSPOIL=ai.pruning2=NULL", "probe has no vtable"),
        ("-DSPOIL=ai.name=NULL", "its name is NULL"),
        ("-DSPOIL=ai.version=\"\\xff\"", "its version is not UTF-8"),
        ("-DSPOIL=ai.create=create;ai.last_error=always_fails", "#probe: out of ideas"),
    ];
    for (index, (option, cause)) in faults.into_iter().enumerate() {
        assert_refused(&probe(&compiler, &folder, &format!("fault{index}"), &[option]), "", cause);
    }
    let plain = probe(&compiler, &folder, "plain", &[]);
    assert_refused(&plain, ",depth=1", "unknown option \"depth\": this AI takes none");
    assert_refused(&plain, "#other", "no AI is called \"other\"; for puyo, choose from probe");
    assert_mentions(open::<Tetromino>(&spec(&plain, "")).unwrap_err(), &["probe plays puyo"]);
    let silent = probe(&compiler, &folder, "silent", &["-DSPOIL=ai.create=create"]);
    assert_refused(&silent, ",depth=1", "create failed with status 6");
}

#[test]
fn odd_but_lawful_libraries_are_read() {
    let Some(compiler) = Compiler::c() else { return };
    let folder = scratch("odd-libraries");
    let endless = probe(&compiler, &folder, "endless", &["-DCOUNT=9999"]);
    assert_eq!(library_ais(&endless).unwrap().len(), 256);
    // What lies past `struct_size` must not be read.
    let spoil = "-DSPOIL=ai.struct_size=offsetof(TumiAiDescriptor,tetromino);ai.tetromino=(void*)1";
    let older = probe(&compiler, &folder, "older", &[spoil, "-DSCORE=INT64_MIN", "-DLAST_PASS=63"]);
    assert_eq!(score(&mut open(&spec(&older, "")).unwrap()), Verdict::Scored(i64::MIN));
}

#[test]
#[cfg(target_os = "linux")]
fn an_entry_in_a_dependency_does_not_count() {
    let Some(compiler) = Compiler::c() else { return };
    let folder = scratch("entry-in-dependency");
    let inner = probe(&compiler, &folder, "inner", &[]);
    let options = ["-DENTRY=other", "-Wl,--no-as-needed", inner.to_str().unwrap()];
    assert_refused(&probe(&compiler, &folder, "outer", &options), "", "one of its dependencies");
}

#[test]
fn a_reload_gives_the_new_code_or_leaves_the_old() {
    let Some(compiler) = Compiler::c() else { return };
    let folder = scratch("reload");
    let path = probe(&compiler, &folder, "ai", &[]);
    let new = fs::read(probe(&compiler, &folder, "new", &["-DSCORE=2"])).unwrap();
    let [mut ai, mut bystander] = [(); 2].map(|()| open::<Puyo>(&spec(&path, "")).unwrap());

    // `fs::write` truncates the file and writes it in place.
    let mut unfinished: Vec<_> =
        (0..new.len()).step_by(61).map(|end| new[..end].to_vec()).collect();
    // macOS checks the length of a library itself, but not what fills it.
    if !cfg!(target_os = "macos") {
        unfinished.push([&new[..new.len() / 2], &vec![0; new.len() / 2]].concat());
    }
    for bytes in unfinished {
        fs::write(&path, &bytes).unwrap();
        assert_mentions(ai.reload().unwrap_err(), &[path.to_str().unwrap()]);
        assert_eq!(score(&mut ai), Verdict::Scored(1));
    }
    fs::write(&path, &new).unwrap();
    ai.reload().unwrap();
    assert_eq!(score(&mut ai), Verdict::Scored(2));

    probe(&compiler, &folder, "ai", &["-DSCORE=3"]);
    assert_eq!(score(&mut open(&spec(&path, "")).unwrap()), Verdict::Scored(3));
    fs::remove_file(&path).unwrap();
    ai.reload().unwrap_err();
    assert_eq!([&mut ai, &mut bystander].map(score), [2, 1].map(Verdict::Scored));
}

#[test]
fn a_rust_library_that_has_run_a_thread_is_replaced() {
    let path = scratch("reload-rust").join(library_name("ai"));
    fs::copy(built_library("rust_sample"), &path).unwrap();
    let mut ai = open::<Puyo>(&spec(&path, "")).unwrap();
    std::thread::scope(|scope| scope.spawn(|| score(&mut ai)).join().unwrap());
    fs::write(&path, fs::read(built_library("rust_troubled")).unwrap()).unwrap();
    ai.reload().unwrap();
    assert_eq!((ai.info().name, score(&mut ai)), ("first", Verdict::Scored(0)));
}

#[test]
#[cfg(windows)]
fn a_dependency_beside_the_library_is_found() {
    let Some(compiler) = Compiler::c() else { return };
    let folder = scratch("beside");
    let compiler =
        compiler.clone().with([compiler.library("ais/probe_helper.c", &folder, "helper")]);
    let path = probe(&compiler, &folder, "ai", &["-DSCORE=helper()+1"]);
    assert_eq!(score(&mut open(&spec(&path, "")).unwrap()), Verdict::Scored(41));
}

#[test]
#[cfg(target_os = "linux")]
fn a_dependency_beside_the_library_is_found() {
    let Some(compiler) = Compiler::c() else { return };
    for mode in [0o755, 0o555] {
        let folder = scratch(&format!("origin-{mode:o}"));
        compiler.library("ais/probe_helper.c", &folder, &format!("helper{mode}"));
        let link = [format!("-L{}", folder.display()), format!("-lhelper{mode}")];
        let compiler = compiler.clone().with(link).with(["-Wl,-rpath,$ORIGIN"]);
        let permissions = std::os::unix::fs::PermissionsExt::from_mode;
        let set_mode = |mode| fs::set_permissions(&folder, permissions(mode)).unwrap();

        let path = probe(&compiler, &folder, "ai", &["-DSCORE=helper()+1"]);
        set_mode(mode);
        let opened = open::<Puyo>(&spec(&path, ""));
        set_mode(0o755);
        let mut ai = opened.unwrap();
        assert_eq!(score(&mut ai), Verdict::Scored(41));

        probe(&compiler, &folder, "ai", &["-DSCORE=helper()+2"]);
        set_mode(mode);
        let reloaded = ai.reload();
        set_mode(0o755);
        reloaded.unwrap();
        assert_eq!(score(&mut ai), Verdict::Scored(42));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_library_in_a_folder_that_takes_no_copy_reloads() {
    use std::os::fd::AsRawFd;

    let Some(compiler) = Compiler::c() else { return };
    let folder = scratch("reload-read-only");
    let path = probe(&compiler, &folder, "ai", &[]);
    // Not even root can make a file in this folder.
    let file = fs::File::open(&path).unwrap();
    let mut ai = open::<Puyo>(&format!("/proc/self/fd/{}", file.as_raw_fd())).unwrap();
    for version in 2..4 {
        let new = probe(&compiler, &folder, "new", &[&format!("-DSCORE={version}")]);
        fs::write(&path, fs::read(new).unwrap()).unwrap();
        assert_eq!(score(&mut ai), Verdict::Scored(version - 1));
        ai.reload().unwrap();
        assert_eq!(score(&mut ai), Verdict::Scored(version));
    }
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "that loader tells such a file itself")]
fn a_half_written_library_is_refused_and_does_not_crash_the_host() {
    let Some(clump) = ffi_tests::c_ai("clump") else { return };
    let (whole, folder) = (fs::read(clump).unwrap(), scratch("loader-half-written"));
    for kept in [16, 200, whole.len() / 8] {
        let mut zero_filled = whole[..kept].to_vec();
        zero_filled.resize(whole.len(), 0);
        for (name, bytes) in [("cut", &whole[..kept]), ("sized", &zero_filled)] {
            let path = folder.join(ffi_tests::library_name(&format!("{name}{kept}")));
            fs::write(&path, bytes).unwrap();
            let error = open::<Puyo>(&spec(&path, "")).unwrap_err();
            assert_mentions(error, &["the library is incomplete"]);
        }
    }
}
