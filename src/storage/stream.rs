//! Whole files through gio’s buffered streams.
//!
//! Every save, replay and settings file is read through a [`gio::BufferedInputStream`] and
//! written through a [`gio::BufferedOutputStream`]. A write goes to a new file beside the
//! old one, and takes its place only when it is whole. (`gio::File::replace` would write
//! through a link in place, and put a stump over the old file after a failed write.)

#[cfg(test)]
mod tests;

use std::ffi::CString;
use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use gio::prelude::*;
use gio::{Cancellable, FileCreateFlags, IOErrorEnum};

use crate::format::MAX_BYTES;

const BUFFER_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StreamError {
    NotFound,
    Denied,
    ReadOnlyDisk,
    DiskFull,
    Folder,
    /// A pipe, a device or a socket.
    NotRegular,
    /// More than [`MAX_BYTES`].
    TooLarge,
    LinkLoop,
    /// In the system's own words.
    Other(String),
}

impl StreamError {
    pub fn is_not_found(&self) -> bool {
        *self == Self::NotFound
    }
}

/// A local file. Unlike `gio::File::for_path`, this loads no gio module and needs no D-Bus.
pub fn local_file(path: &Path) -> gio::File {
    gio::Vfs::local().file_for_path(path)
}

pub fn read(file: &gio::File) -> Result<Vec<u8>, StreamError> {
    // Opening a pipe would block for ever, so the type comes first.
    let size = regular_size(file)?;
    if size > MAX_BYTES as u64 {
        return Err(StreamError::TooLarge);
    }
    let stream = gio::BufferedInputStream::new_sized(&file.read(Cancellable::NONE)?, BUFFER_BYTES);
    let mut bytes = Vec::with_capacity(size as usize);
    let mut piece = [0; BUFFER_BYTES];
    // The size may have been wrong, or the file may be growing.
    while bytes.len() <= MAX_BYTES {
        match stream.read(&mut piece, Cancellable::NONE)? {
            0 => return Ok(bytes),
            count => bytes.extend_from_slice(&piece[..count]),
        }
    }
    Err(StreamError::TooLarge)
}

/// Replaces the file, or leaves it as it was. Its folder must exist.
pub fn write(file: &gio::File, bytes: &[u8]) -> Result<(), StreamError> {
    match native_path(file) {
        Some(path) => replace_local(&follow_links(path)?, bytes),
        None => {
            let base = file.replace(None, false, FileCreateFlags::NONE, Cancellable::NONE)?;
            write_buffered(&base, bytes)
        }
    }
}

/// Renames a damaged file to a free name beside it, and returns that.
pub fn keep_aside(path: &Path) -> Result<PathBuf, StreamError> {
    let is_folder = fs::symlink_metadata(path)?.is_dir();
    let mut count = 1;
    loop {
        let aside = path.with_added_extension(format!("damaged-{count}"));
        // Taking the name first means that the rename can only replace our own empty file.
        let taken = if is_folder {
            fs::create_dir(&aside)
        } else {
            fs::File::create_new(&aside).map(drop)
        };
        match taken.and_then(|()| fs::rename(path, &aside)) {
            Ok(()) => return Ok(aside),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => count += 1,
            Err(error) => return Err(error.into()),
        }
    }
}

/// Writes everything to `base` and closes it.
fn write_buffered(base: &gio::FileOutputStream, bytes: &[u8]) -> Result<(), StreamError> {
    let stream = gio::BufferedOutputStream::new_sized(base, BUFFER_BYTES);
    let written = match stream.write_all(bytes, Cancellable::NONE) {
        // A small write stays in the buffer, and can fail only when that is flushed.
        Ok((_, None)) => stream.flush(Cancellable::NONE),
        Ok((_, Some(error))) | Err(error) => Err(error),
    };
    if written.is_err() {
        // Only a cancelled close stops `replace` from keeping the stump.
        let cancelled = Cancellable::new();
        cancelled.cancel();
        let _ = base.close(Some(&cancelled));
    }
    Ok(written.and_then(|()| stream.close(Cancellable::NONE))?)
}

fn replace_local(target: &Path, bytes: &[u8]) -> Result<(), StreamError> {
    let old = writable_file(target)?;
    let temporary =
        target.with_file_name(format!(".minesweeper-{:016x}.tmp", rand::random::<u64>()));
    // The old file may be private, so nobody else reads the new one until it has that mode.
    let (new, path) = create(&temporary, if old.is_some() { 0o600 } else { 0o666 })?;
    let replace = || {
        let base = local_file(&path).append_to(FileCreateFlags::NONE, Cancellable::NONE)?;
        write_buffered(&base, bytes)?;
        if let Some(old) = old {
            // Only root may give a file away, and FAT has no modes. Neither is worth a lost save.
            let _ = std::os::unix::fs::fchown(&new, Some(old.uid()), Some(old.gid()));
            let _ = new.set_permissions(old.permissions());
        }
        new.sync_all()?;
        if path != temporary {
            link(&path, &temporary)?;
        }
        Ok(put_in_place(&temporary, target)?)
    };
    replace().inspect_err(|_| drop(fs::remove_file(&temporary)))
}

/// A new file, and a path that leads to it. Where the file system allows, it has no name yet, so
/// that a kill leaves nothing behind.
fn create(name: &Path, mode: u32) -> io::Result<(fs::File, PathBuf)> {
    let mut options = fs::OpenOptions::new();
    options.write(true).mode(mode);
    let nameless = || {
        let mut options = options.clone();
        let file = options.custom_flags(libc::O_TMPFILE).open(name.parent()?);
        let path = PathBuf::from(format!("/proc/self/fd/{}", file.as_ref().ok()?.as_raw_fd()));
        Some((file.ok()?, path)).filter(|(_, path)| path.exists())
    };
    match nameless() {
        Some(created) => Ok(created),
        None => Ok((options.create_new(true).open(name)?, name.to_owned())),
    }
}

/// Unlike `fs::hard_link`, this follows `from` to its file.
fn link(from: &Path, to: &Path) -> io::Result<()> {
    let [from, to] = [from, to].map(|path| CString::new(path.as_os_str().as_encoded_bytes()));
    let (from, to, here) = (from?, to?, libc::AT_FDCWD);
    // SAFETY: both are C strings that outlive the call.
    match unsafe {
        libc::linkat(
            here,
            from.as_ptr(),
            here,
            to.as_ptr(),
            libc::AT_SYMLINK_FOLLOW,
        )
    } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

fn put_in_place(temporary: &Path, target: &Path) -> io::Result<()> {
    fs::rename(temporary, target)?;
    // The file is in place either way, and some file systems cannot sync a folder.
    if let Some(Ok(folder)) = target.parent().map(fs::File::open) {
        let _ = folder.sync_all();
    }
    Ok(())
}

/// The file that is to be replaced, if there is one.
fn writable_file(path: &Path) -> Result<Option<Metadata>, StreamError> {
    match regular_file(path) {
        Err(StreamError::NotFound) => Ok(None),
        Err(error) => Err(error),
        Ok(metadata) => {
            // A rename would replace even a file that its owner made read-only.
            fs::OpenOptions::new().write(true).open(path)?;
            Ok(Some(metadata))
        }
    }
}

/// The file at the end of a chain of symbolic links, which need not exist yet.
fn follow_links(mut path: PathBuf) -> Result<PathBuf, StreamError> {
    const MOST_LINKS: usize = 40;
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(next);
    }
    Err(StreamError::LinkLoop)
}

fn native_path(file: &gio::File) -> Option<PathBuf> {
    file.is_native().then(|| file.path())?
}

fn regular_size(file: &gio::File) -> Result<u64, StreamError> {
    // Even for a local file, `query_info` would load gio's modules.
    if let Some(path) = native_path(file) {
        return Ok(regular_file(&path)?.len());
    }
    let flags = gio::FileQueryInfoFlags::NONE;
    let info = file.query_info("standard::type,standard::size", flags, Cancellable::NONE)?;
    match info.file_type() {
        gio::FileType::Directory => Err(StreamError::Folder),
        gio::FileType::Special => Err(StreamError::NotRegular),
        _ => Ok(info.attribute_uint64("standard::size")),
    }
}

fn regular_file(path: &Path) -> Result<Metadata, StreamError> {
    match fs::metadata(path)? {
        metadata if metadata.is_file() => Ok(metadata),
        metadata if metadata.is_dir() => Err(StreamError::Folder),
        _ => Err(StreamError::NotRegular),
    }
}

impl From<glib::Error> for StreamError {
    fn from(error: glib::Error) -> Self {
        match error.kind() {
            Some(IOErrorEnum::NotFound) => Self::NotFound,
            Some(IOErrorEnum::PermissionDenied) => Self::Denied,
            Some(IOErrorEnum::ReadOnly) => Self::ReadOnlyDisk,
            Some(IOErrorEnum::NoSpace) => Self::DiskFull,
            // gio puts the step and the path, which may be the temporary one, before the cause.
            _ => Self::Other(
                error
                    .message()
                    .rsplit(": ")
                    .next()
                    .unwrap_or_default()
                    .to_owned(),
            ),
        }
    }
}

impl From<io::Error> for StreamError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound => Self::NotFound,
            ErrorKind::PermissionDenied => Self::Denied,
            ErrorKind::ReadOnlyFilesystem => Self::ReadOnlyDisk,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::DiskFull,
            _ if error.raw_os_error() == Some(libc::ELOOP) => Self::LinkLoop,
            _ => Self::Other(error.to_string().split(" (os error").take(1).collect()),
        }
    }
}
