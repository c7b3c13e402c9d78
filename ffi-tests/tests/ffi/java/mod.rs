//! The Java binding, on each JDK and back end. The hosts are in `hosts/java`.

mod junit;
mod kit;
mod manual;
mod serving;

use std::fs;
use std::path::Path;

use ffi_tests::{Compiler, built_folder, built_library, c_ai, repository, run, scratch, skip};

use crate::common::spec;
use crate::matches::assert_plays_the_programs_games;
pub use kit::Kit;

pub fn property(name: &str, path: &Path) -> String {
    format!("-D{name}={}", path.display())
}

#[test]
fn every_check_passes_on_both_back_ends() {
    let (Some(kit), Some(clump)) = (Kit::get(), c_ai("clump")) else { return };
    for (back_end, mut java) in kit.runtimes() {
        java.args([
            property("clump", &clump),
            property("troubled", &built_library("rust_troubled")),
        ]);
        // That option's warnings go to standard output, so this also shows that there are none.
        let printed = run(java.args(["-Xcheck:jni", "hosts.Checks"]));
        assert_eq!(printed, format!("{back_end} passed\n"));
    }
}

#[test]
fn a_match_has_the_games_of_the_program() {
    let Some(kit) = Kit::get() else { return };
    assert_plays_the_programs_games("java-match", || {
        let mut java = kit.host(kit.newest(), &[]);
        java.arg("hosts.Refereeing$Main");
        java
    });
}

#[test]
fn layouts_constants_and_signatures_are_those_of_the_header() {
    let Some(kit) = Kit::get() else { return };
    let folder = scratch("java-assumptions");
    let assertions = run(kit.host(kit.newest(), &[]).arg("tumi.Assumptions"));
    let one_byte_out =
        assertions.replace("MEMBER(TumiLimits, cancel, 16", "MEMBER(TumiLimits, cancel, 17");
    for (name, standard, file) in [("gcc", "c11", "all.c"), ("g++", "c++17", "all.cpp")] {
        let Some(compiler) = Compiler::find(name, standard) else { return };
        let compiler = compiler.with(["-c", "-I"]).with([repository("ffi-tests/hosts/java")]);
        let compile = |text| {
            fs::write(folder.join(file), text).unwrap();
            compiler.command(folder.join(file), &folder.join("all.o"))
        };
        run(&mut compile(&assertions));
        assert!(!compile(&one_byte_out).output().unwrap().status.success());
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it reads /proc")]
fn a_hundred_thousand_decisions_keep_native_memory_flat() {
    /// The least that `malloc` hands out, lost once a decision, would come to twice this.
    const MOST_GROWTH_KB: i64 = 1600;
    let (Some(kit), Some(clump)) = (Kit::get(), c_ai("clump")) else { return };
    let mut runtimes = kit.runtimes();
    runtimes.dedup_by_key(|runtime| runtime.0);
    for (back_end, mut java) in runtimes {
        // A compiler in the background falls behind on a busy machine, and its memory then counts.
        java.args(["-Xbatch", "-Xms32m", "-Xmx32m", "-XX:+AlwaysPreTouch", "hosts.Endurance"]);
        let growth: i64 = run(java.arg(spec(&clump, ""))).trim().parse().unwrap();
        println!("{back_end} grew by {growth} kB");
        assert!(growth < MOST_GROWTH_KB, "{back_end} grew by {growth} kB");
    }
}

#[test]
fn the_libraries_come_from_the_jar_or_a_folder_and_leave_nothing_behind() {
    let Some(kit) = Kit::get() else { return };
    let temporary = scratch("java-loading");
    let without_glue = scratch("java-installed");
    let libtumi = built_library("tumi");
    fs::copy(&libtumi, without_glue.join(libtumi.file_name().unwrap())).unwrap();
    for jdk in &kit.jdks {
        for folder in [Path::new(""), &built_folder(), &without_glue] {
            let mut java = kit.host(jdk, &[]);
            java.args([&property("java.io.tmpdir", &temporary), "hosts.Loading"]);
            run(java.arg(folder).arg(jdk.has_panama().to_string()));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn on_android_the_libraries_are_found_by_name() {
    let Some(kit) = Kit::get() else { return };
    let mut java = kit.host(kit.newest(), &[]);
    // An app's libraries are on both search paths, and the jar has none to unpack.
    java.arg(property("java.library.path", &built_folder())).arg("hosts.Android");
    assert_eq!(run(java.env("LD_LIBRARY_PATH", built_folder())), "jni\n");
}

#[test]
fn several_class_loaders_share_one_folder_of_libraries() {
    let Some(kit) = Kit::get() else { return };
    let temporary = property("java.io.tmpdir", &scratch("java-class-loaders"));
    for (_, mut java) in kit.runtimes() {
        let folder = property("tumi.library.path", &built_folder());
        run(java.args([&temporary, &folder, "hosts.SecondLoader"]));
    }
}

#[test]
fn a_jvm_that_denies_native_code_is_told_the_flag_that_allows_it() {
    const FIRST_THAT_DENIES: u32 = 24;
    let Some(kit) = Kit::get() else { return };
    if kit.newest().release < FIRST_THAT_DENIES {
        return skip(&format!("it needs a JDK of {FIRST_THAT_DENIES} or later in TUMI_JDKS"));
    }
    let as_module = [format!("--module-path={}", kit.jar.display()), "--add-modules=tumi".into()];
    for (options, name) in [(&[][..], "ALL-UNNAMED"), (&as_module, "tumi")] {
        for back_end in ["-Dtumi.backend=jni", "-Dtumi.backend=panama"] {
            let denying = || {
                let mut java = kit.newest().java();
                java.args(["--illegal-native-access=deny", back_end, "-cp", &kit.class_path(&[])]);
                java.args(options);
                java
            };
            let flag = format!("--enable-native-access={name}");
            let refusal = denying().arg("sample.Solo").output().unwrap().stderr;
            let refusal = String::from_utf8_lossy(&refusal);
            assert!(refusal.contains(&flag) && !refusal.contains("library.path"), "{refusal}");
            run(denying().args([&flag, "sample.Solo"]));
        }
    }
}

#[test]
fn the_sample_plays_with_the_jar_as_a_module() {
    let Some(kit) = Kit::get() else { return };
    let mut java = kit.newest().java();
    java.arg("--module-path").arg(&kit.jar).arg("-cp").arg(kit.jar.with_file_name("hosts"));
    java.args(["--add-modules=tumi", "--enable-native-access=tumi", "sample.Solo", "rensa-yomi"]);
    let output = java.output().unwrap();
    let warnings = String::from_utf8_lossy(&output.stderr);
    // Under Wine, the JVM itself warns of a call that is missing there.
    assert!(warnings.lines().all(|line| line.contains("process group affinity")), "{warnings}");
    assert!(output.stdout.starts_with(b"100 pairs, longest chain "));
}
