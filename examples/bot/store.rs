//! The bot's JSON file: one bot at a time, never half written, and as private as it was.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{self, Path, PathBuf},
};

use fs4::{FileExt, TryLockError};
use serde::{Serialize, de::DeserializeOwned};
use tempfile::NamedTempFile;

pub struct Store {
    path: PathBuf,
    /// Saving replaces the file, so the lock is on another beside it. It lasts while this is open.
    _lock: File,
}

impl Store {
    pub fn open(path: &Path) -> io::Result<Self> {
        // Through a link, the file that it names is the one to lock and to replace.
        let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
        let mut lock_path = path.clone().into_os_string();
        lock_path.push(".lock");
        let lock = File::create(lock_path)?;
        match FileExt::try_lock(&lock) {
            Ok(()) => Ok(Self { path, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(io::Error::other("another bot is using it")),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// `None` if there is no file yet.
    pub fn load<T: DeserializeOwned>(&self) -> io::Result<Option<T>> {
        match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            json => Ok(Some(serde_json::from_slice(&json?)?)),
        }
    }

    /// Writes a new file and renames it, so that a crash cannot leave half of one. The first is for
    /// its owner alone, since it holds secrets; each later one has the permissions of the last.
    pub fn save(&self, value: &impl Serialize) -> io::Result<()> {
        let mut draft = NamedTempFile::new_in(self.path.with_file_name(""))?;
        draft.write_all(&serde_json::to_vec_pretty(value)?)?;
        if let Ok(last) = fs::metadata(&self.path) {
            draft.as_file().set_permissions(last.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&self.path)?;
        Ok(())
    }
}
