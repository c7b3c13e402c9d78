//! The code blocks of the manual.

use std::fs;

use crate::places::{frozen_releases, repository};

/// A fenced block of a Markdown page.
#[derive(Clone, Debug)]
pub struct CodeBlock {
    /// The page's path from the repository's root.
    pub page: String,
    /// The line of the page that the code starts on, counted from 1.
    pub line: usize,
    /// The code, with a final newline.
    pub code: String,
}

/// The paths of the Markdown pages in a folder of the repository, which is empty or ends with `/`.
pub fn pages_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(repository(folder)).expect("the manual is there").flatten();
    let paths = entries.map(|entry| format!("{folder}{}", entry.file_name().display()));
    paths.filter(|path| path.ends_with(".md")).collect()
}

/// The blocks in `language` of the READMEs, of `docs/` and of each release's manual. A block that
/// several pages show is given once.
pub fn code_blocks(language: &str) -> Vec<CodeBlock> {
    let mut folders = vec![String::new(), "docs/".to_owned()];
    for release in frozen_releases().iter().filter(|release| release.join("manual").exists()) {
        let name = release.file_name().expect("it is a folder's name").display();
        folders.push(format!("ffi-tests/frozen/{name}/manual/"));
    }
    let mut pages: Vec<_> = folders.iter().flat_map(|folder| pages_in(folder)).collect();
    pages.sort();

    let mut blocks = Vec::<CodeBlock>::new();
    for page in pages {
        let text = fs::read_to_string(repository(&page)).expect("the page is UTF-8");
        let mut lines = text.lines().enumerate();
        while let Some((index, line)) = lines.next() {
            let Some(tag) = line.trim().strip_prefix("```") else { continue };
            let inside = lines.by_ref().take_while(|(_, line)| line.trim() != "```");
            let code: String = inside.map(|(_, line)| format!("{line}\n")).collect();
            if tag.replace("c++", "cpp") == language && blocks.iter().all(|it| it.code != code) {
                blocks.push(CodeBlock { page: page.clone(), line: index + 2, code });
            }
        }
    }
    blocks
}
