//! The bot's JSON file: one bot at a time, never half written, and on Unix for its owner alone.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{self, Path, PathBuf},
};

use fs4::{FileExt, TryLockError};
use serde::{Serialize, de::DeserializeOwned};

const LOCK: &str = ".lock";
/// Only the bot that has the lock writes a draft, so one name is enough.
const DRAFT: &str = ".draft";

pub struct Store {
    path: PathBuf,
    /// Saving replaces the file, so the lock is on another beside it. It lasts while this is open.
    _lock: File,
}

impl Store {
    pub fn open(path: &Path) -> io::Result<Self> {
        let path = behind_links(path)?;
        let lock = File::create(with_suffix(&path, LOCK))?;
        match FileExt::try_lock(&lock) {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                return Err(io::Error::other("another bot is using it"));
            }
            Err(TryLockError::Error(error)) => return Err(error),
        }
        // A bot that was killed while it saved has left its draft, with the secrets in it.
        match fs::remove_file(with_suffix(&path, DRAFT)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => Ok(Self { path, _lock: lock }),
        }
    }

    /// `None` if there is no file yet.
    pub fn load<T: DeserializeOwned>(&self) -> io::Result<Option<T>> {
        match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            json => Ok(Some(serde_json::from_slice(&json?)?)),
        }
    }

    /// Writes a new file and renames it, so that a crash cannot leave half of one.
    /// It holds secrets, and on Unix `tempfile` makes a file that only its owner can read.
    pub fn save(&self, value: &impl Serialize) -> io::Result<()> {
        let folder = self.path.with_file_name("");
        let mut draft = tempfile::Builder::new()
            .prefix(self.path.file_name().unwrap_or_default())
            .rand_bytes(0)
            .suffix(DRAFT)
            .tempfile_in(&folder)?;
        draft.write_all(&serde_json::to_vec_pretty(value)?)?;
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        // Until the folder is synced, a power cut can undo the renaming. Windows cannot open a folder so.
        if cfg!(unix) {
            File::open(folder)?.sync_all()?;
        }
        Ok(())
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut path = path.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

/// Through a link, the file that it names is the one to lock and to replace, even if it is yet to be made.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), target) if error.kind() == ErrorKind::NotFound => match target {
            Ok(target) => behind_links(&path.with_file_name(target)),
            Err(_) => path::absolute(path),
        },
        (found, _) => found,
    }
}
