//! Writing a file whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};

/// A failure leaves any old file as it was.
pub(crate) fn write_whole(path: &Path, bytes: impl Read) -> Result<()> {
    Draft::new(path, bytes)?.put_in_place()
}

/// A file that is written, and waits beside the one that it will replace. Dropped, it is removed.
pub(crate) struct Draft<'a> {
    /// As the user named it.
    name: &'a Path,
    path: PathBuf,
    target: PathBuf,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(name: &'a Path, bytes: impl Read) -> Result<Self> {
        static DRAFTS: AtomicUsize = AtomicUsize::new(0);
        // Renaming onto a link would replace the link, and not the file that it names.
        let target = fs::canonicalize(name).unwrap_or_else(|_| name.into());
        let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
        let path = target.with_file_name(format!(".unchoose-{}-{number}.tmp", std::process::id()));
        let draft = Self { name, path, target };
        draft.explained(write_draft(&draft.path, &draft.target, bytes))?;
        Ok(draft)
    }

    pub(crate) fn put_in_place(self) -> Result<()> {
        self.explained(fs::rename(&self.path, &self.target))
    }

    fn explained(&self, result: io::Result<()>) -> Result<()> {
        result.with_context(|| format!("cannot write {}", self.name.display()))
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn write_draft(draft: &Path, target: &Path, mut bytes: impl Read) -> io::Result<()> {
    let mut file = File::create_new(draft)?;
    if let Ok(old) = fs::metadata(target) {
        if old.is_dir() {
            return Err(io::Error::other("it is a folder"));
        }
        if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        file.set_permissions(old.permissions())?;
    }
    io::copy(&mut bytes, &mut file)?;
    file.sync_all()
}
