//! The games of a training, in small files that any number of threads and processes can share out.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use tumi_arena::files;
use tumi_train::{Course, Training, stored};

use super::checkpoint;
use crate::output;

const MAX_BYTES: u64 = 1 << 28;

/// The folder of one training's games. Rounds and parts count from 0, and their files from 1.
pub struct GameFiles {
    folder: PathBuf,
    /// What each file starts with: the format, and the recipe that it belongs to.
    heading: String,
}

impl GameFiles {
    /// The games that go with the checkpoint at `path`.
    pub fn beside(path: &Path, recipe: &impl Course) -> Result<Self> {
        let folder = path.with_added_extension("games");
        files::make_folder(&folder)?;
        Ok(Self { folder, heading: format!("tumi-games 1\n{}\n", serde_json::to_string(recipe)?) })
    }

    /// The lessons of a part of `round`, which is the next round of `training` or one that it
    /// remembers. A part without a sound file is played now.
    pub fn lessons<C: Course>(
        &self,
        training: &Training<C>,
        round: u32,
        part: u32,
    ) -> Result<Vec<C::Lesson>> {
        let path = self.games(round, part);
        if let Some(lessons) = self.read(&path) {
            return Ok(lessons);
        }
        let lessons = if round == training.rounds_done() {
            training.play(part)
        } else {
            let players = checkpoint::load(&self.players(round), training.recipe());
            let with = if players.is_ok() { "" } else { ", with the present networks" };
            let name = path.display();
            output::note(&format!("{name} is damaged or missing, so it is played again{with}"));
            players.as_ref().unwrap_or(training).play(part)
        };
        let packed = compress_to_vec_zlib(&stored::encode(&lessons), 1);
        files::write(&path, &[self.heading.as_bytes(), &packed].concat())?;
        Ok(lessons)
    }

    /// Keeps the networks that play the next round, if a later round may have to play it again.
    pub fn keep_players<C: Course>(&self, training: &Training<C>) -> Result<()> {
        let path = self.players(training.rounds_done());
        if C::MEMORY > 1 { checkpoint::save(&path, training) } else { Ok(()) }
    }

    /// Removes the files of the round that `training` has just forgotten.
    pub fn forget<C: Course>(&self, training: &Training<C>) {
        let Some(round) = training.rounds_done().checked_sub(C::MEMORY) else { return };
        let games = (0..training.recipe().parts()).map(|part| self.games(round, part));
        games.chain([self.players(round)]).for_each(|path| _ = fs::remove_file(path));
        if training.rounds_done() == training.recipe().rounds() {
            // This fails, as it should, if anything is left in it.
            _ = fs::remove_dir(&self.folder);
        }
    }

    fn games(&self, round: u32, part: u32) -> PathBuf {
        self.folder.join(format!("{}-{}.games", round + 1, part + 1))
    }

    fn players(&self, round: u32) -> PathBuf {
        self.folder.join(format!("{}.checkpoint", round + 1))
    }

    fn read<Lesson: stored::Stored>(&self, path: &Path) -> Option<Vec<Lesson>> {
        let bytes = files::read(path, MAX_BYTES).ok()?;
        let packed = bytes.strip_prefix(self.heading.as_bytes())?;
        stored::decode(&decompress_to_vec_zlib_with_limit(packed, MAX_BYTES as usize).ok()?)
    }
}
