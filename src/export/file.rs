//! Writing a file whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result};

/// Writes a draft beside `path` and renames it, so that a failure leaves any old file as it was.
pub(crate) fn write_whole(path: &Path, bytes: impl Read) -> Result<()> {
    // Renaming onto a link would replace the link, and not the file that it names.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let draft = target.with_file_name(format!(".unchoose-{}.tmp", std::process::id()));
    let written = write_draft(&draft, &target, bytes).and_then(|()| fs::rename(&draft, &target));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written.with_context(|| format!("cannot write {}", path.display()))
}

fn write_draft(draft: &Path, target: &Path, mut bytes: impl Read) -> io::Result<()> {
    let mut file = File::create_new(draft)?;
    if let Ok(old) = fs::metadata(target) {
        if old.permissions().readonly() {
            return Err(io::Error::other("it is read-only"));
        }
        file.set_permissions(old.permissions())?;
    }
    io::copy(&mut bytes, &mut file)?;
    file.sync_all()
}
