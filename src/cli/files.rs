//! The FILE arguments of a subcommand.

use std::path::Path;

use super::output::{Failure, Output};
use crate::format::{Content, Document, Format};
use crate::i18n::tr;
use crate::storage::{documents, stream};
use crate::wording::files;

/// Loads each file and hands it to `job`. A file that fails, or whose job gives
/// [`Failure::Job`], is reported, and the others are still handled.
pub(super) fn for_each(
    output: &mut Output,
    paths: &[impl AsRef<Path>],
    mut job: impl FnMut(&mut Output, &Path, Document) -> Result<(), Failure>,
) -> Result<(), Failure> {
    for path in paths.iter().map(AsRef::as_ref) {
        match load(output, path).and_then(|document| job(output, path, document)) {
            Err(Failure::Job(message)) => output.fail(&message),
            result => result?,
        }
    }
    Ok(())
}

/// For a job that takes one game, which of a set is the last.
pub(super) fn load(output: &mut Output, path: &Path) -> Result<Document, Failure> {
    let document = load_all(output, path)?;
    if !document.earlier.is_empty() {
        output.notice(&about(path, &tr!("Only the last game of this set is used")));
    }
    Ok(document)
}

/// Loads a file, and prints its notices.
pub(super) fn load_all(output: &mut Output, path: &Path) -> Result<Document, Failure> {
    let document = documents::load(&stream::local_file(path))
        .map_err(|error| Failure::Job(files::load_error(&files::display_path(path), &error)))?;
    for notice in &document.notices {
        output.notice(&about(path, &files::notice(notice)));
    }
    Ok(document)
}

/// The format that the extension of an output file picks.
pub(super) fn output_format(path: &Path) -> Result<Format, Failure> {
    let extension = path.extension().and_then(|extension| extension.to_str());
    let format = extension.and_then(Format::from_extension);
    format.filter(|format| format.can_write()).ok_or_else(|| {
        let message = tr!(
            "To be written, a file must end in one of {extensions}",
            extensions = writable_extensions()
        );
        Failure::Usage(about(path, &message))
    })
}

pub(super) fn writable_extensions() -> String {
    let formats = Format::ALL.into_iter().filter(|format| format.can_write());
    let extensions: Vec<_> = formats
        .map(|format| format!(".{}", format.extension()))
        .collect();
    extensions.join(", ")
}

/// Writes a file, and says what its format could not hold.
pub(super) fn save(
    output: &mut Output,
    path: &Path,
    content: &Content,
    format: Format,
) -> Result<(), Failure> {
    let losses = documents::save(&stream::local_file(path), content, format)
        .map_err(|error| Failure::Job(files::save_error(&files::display_path(path), &error)))?;
    if let Some(message) = files::losses(format, &losses) {
        output.notice(&about(path, &message));
    }
    Ok(())
}

/// Puts a file's name before a message.
pub(super) fn about(path: &Path, message: &str) -> String {
    format!("{}: {message}", files::display_path(path))
}
