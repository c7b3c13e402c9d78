//! Which file of a crate imports which, and the circles in that.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::source::{Path, Source};

/// Re-exports are followed this deep, which also ends a ring of globs.
const MAX_HOPS: u32 = 8;

/// The file name and the contents of each module, by its path.
pub struct Crate(BTreeMap<Path, (String, Source)>);

/// What a path leads to.
enum Target {
    Module(Path),
    /// An item's name, after the module that defines it.
    Item(Path, String),
}

impl Crate {
    /// `files` has each file's path from `src`, and its text.
    pub fn new(files: &[(String, String)]) -> Self {
        let module = |(name, text): &(String, String)| {
            let words = name.trim_end_matches(".rs").split('/');
            let path = words.filter(|word| !["mod", "lib", "main"].contains(word));
            (path.map(String::from).collect(), (name.clone(), Source::new(text)))
        };
        Self(files.iter().map(module).collect())
    }

    /// What `path` means in `module`. Nothing in this crate, if it is `None`.
    fn resolve(&self, module: &Path, path: &[String], hops: u32) -> Option<Target> {
        let mut target = Target::Module(module.clone());
        for (index, word) in path.iter().enumerate() {
            let Target::Module(mut here) = target else { break };
            target = match word.as_str() {
                "crate" => Target::Module(Path::new()),
                "self" => Target::Module(here),
                "super" => here.pop().map(|_| Target::Module(here))?,
                _ => self.look_up(&here, word, index + 1 < path.len(), hops.checked_sub(1)?)?,
            };
        }
        Some(target)
    }

    /// A function may share its name with a module, which wins only if the path `goes_on`.
    fn look_up(&self, module: &Path, name: &str, goes_on: bool, hops: u32) -> Option<Target> {
        let source = &self.0.get(module)?.1;
        let child = [&module[..], &[name.to_owned()]].concat();
        let child = || self.0.contains_key(&child).then(|| Target::Module(child.clone()));
        let bound = |to| source.bound.iter().filter(move |it| it.0 == to).map(|it| &it.1);
        let in_glob = |path: &Path| {
            let path = [&path[..], &[name.to_owned()]].concat();
            self.resolve(module, &path, hops)
        };
        let is_own = source.defined.iter().any(|defined| defined == name);
        (child().filter(|_| goes_on))
            .or_else(|| is_own.then(|| Target::Item(module.clone(), name.into())))
            .or_else(|| bound(name).find_map(|path| self.resolve(module, path, hops)))
            .or_else(child)
            .or_else(|| bound("*").filter(|path| path[0] != name).find_map(in_glob))
    }

    /// For each file, the other files that it imports, each with one name that it takes.
    fn imports(&self) -> BTreeMap<&str, BTreeMap<&str, String>> {
        let of = |module, source: &Source| {
            let paths: BTreeSet<_> = source.used.iter().collect();
            let import = |path: &Path| match self.resolve(module, path, MAX_HOPS)? {
                Target::Item(home, name) if home != *module => Some((&*self.0[&home].0, name)),
                _ => None,
            };
            paths.into_iter().filter_map(import).collect()
        };
        self.0.iter().map(|(module, (file, source))| (&**file, of(module, source))).collect()
    }

    /// The shortest circle through each file that is in one, unless an earlier circle has the file.
    pub fn circles(&self) -> Vec<String> {
        let imports = self.imports();
        let (mut circles, mut told) = (Vec::new(), BTreeSet::new());
        for &start in imports.keys() {
            let (mut ways, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
            while let Some(way) = ways.pop_front().filter(|_| !told.contains(start)) {
                let last = way[way.len() - 1];
                if way.len() > 1 && last == start {
                    let step = |it: &[&str]| format!("{} -({})-> ", it[0], imports[it[0]][it[1]]);
                    circles.push(way.windows(2).map(step).collect::<String>() + start);
                    told.extend(way.clone());
                }
                let next = imports[last].keys().filter(|&&next| seen.insert(next));
                ways.extend(next.map(|&next| [&way[..], &[next]].concat()));
            }
        }
        circles
    }
}
