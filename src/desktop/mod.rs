//! The menu entry, icons and file types.

mod caches;
mod entry;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::APP_ID;

/// A file that could not be written or removed.
#[derive(Debug)]
pub struct Error {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// A file to install, with its path below a `share` folder.
pub struct File {
    pub path: PathBuf,
    pub bytes: Cow<'static, [u8]>,
}

impl File {
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self {
            path: path.into(),
            bytes: bytes.into(),
        }
    }

    /// Writes the file below `share`, and returns its whole path.
    pub fn write(&self, share: &Path) -> Result<PathBuf, Error> {
        let path = share.join(&self.path);
        // A menu that watches the folder must never see half a file.
        let written = fs::create_dir_all(path.parent().unwrap_or(share))
            .and_then(|()| glib::file_set_contents(&path, &self.bytes).map_err(io::Error::other));
        match written {
            Ok(()) => Ok(path),
            Err(cause) => Err(Error { path, cause }),
        }
    }
}

/// Everything that a desktop needs. The menu entry starts `program`, or else looks in the PATH.
pub fn files(program: Option<&str>) -> [File; 5] {
    let entry = include_str!(concat!(env!("OUT_DIR"), "/desktop"));
    let entry = program.map_or_else(|| entry.to_owned(), |path| entry::starting(entry, path));
    [
        File::new(
            format!("icons/hicolor/scalable/apps/{APP_ID}.svg"),
            include_bytes!("../../data/icons/io.github.a2644375.Minesweeper.svg"),
        ),
        File::new(
            format!("icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg"),
            include_bytes!("../../data/icons/io.github.a2644375.Minesweeper-symbolic.svg"),
        ),
        File::new(
            format!("mime/packages/{APP_ID}.xml"),
            include_bytes!(concat!(env!("OUT_DIR"), "/mime.xml")),
        ),
        File::new(
            format!("metainfo/{APP_ID}.metainfo.xml"),
            include_bytes!(concat!(env!("OUT_DIR"), "/metainfo.xml")),
        ),
        File::new(format!("applications/{APP_ID}.desktop"), entry.into_bytes()),
    ]
}

/// What an installation or a removal did.
pub struct Change {
    pub paths: Vec<PathBuf>,
    /// The desktop's tools that were missing or failed, so that their caches are out of date.
    pub failed_tools: Vec<&'static str>,
}

pub fn install(share: &Path, program: &str) -> Result<Change, Error> {
    let files = files(Some(program));
    let paths = files.iter().map(|file| file.write(share));
    Ok(Change {
        paths: paths.collect::<Result<_, _>>()?,
        failed_tools: caches::refresh(share),
    })
}

pub fn uninstall(share: &Path) -> Result<Change, Error> {
    let mut paths = Vec::new();
    for path in files(None).map(|file| share.join(file.path)) {
        match fs::remove_file(&path) {
            Ok(()) => paths.push(path),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(cause) => return Err(Error { path, cause }),
        }
    }
    let failed_tools = if paths.is_empty() {
        Vec::new()
    } else {
        caches::refresh(share)
    };
    Ok(Change {
        paths,
        failed_tools,
    })
}
