//! Failed and killed writes need a process of their own, so they are in `tests/cli`.

use std::fs::Permissions;
use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

#[test]
fn bytes_come_back_at_every_size_up_to_the_limit() {
    let folder = tempfile::tempdir().unwrap();
    let file = local_file(&folder.path().join("a".repeat(255)));
    assert!(read(&file).unwrap_err().is_not_found());
    for length in [MAX_BYTES, BUFFER_BYTES + 1, BUFFER_BYTES, 1, 0] {
        let bytes: Vec<u8> = (0..length).map(|index| (index % 251) as u8).collect();
        write(&file, &bytes).unwrap();
        assert!(read(&file) == Ok(bytes), "{length}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_write_follows_links_and_keeps_them_and_the_mode() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("inner")).unwrap();
    symlink("inner/second", path("first")).unwrap();
    symlink("../game", path("inner/second")).unwrap();
    write(&local_file(&path("first")), b"new").unwrap();
    fs::set_permissions(path("game"), Permissions::from_mode(0o640)).unwrap();
    write(&local_file(&path("first")), b"newer").unwrap();
    assert_eq!(fs::read(path("game")).unwrap(), b"newer");
    assert_eq!(fs::metadata(path("game")).unwrap().mode() & 0o777, 0o640);
    assert!(path("first").is_symlink() && path("inner/second").is_symlink());
}

#[test]
fn only_regular_files_are_read_or_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    symlink("circle", path("circle")).unwrap();
    fs::create_dir(path("folder")).unwrap();
    let made = std::process::Command::new("mkfifo")
        .arg(path("pipe"))
        .status();
    assert!(made.unwrap().success());
    for (name, error) in [
        ("circle", StreamError::LinkLoop),
        ("folder", StreamError::Folder),
        ("pipe", StreamError::NotRegular),
    ] {
        let file = local_file(&path(name));
        assert_eq!(read(&file), Err(error.clone()));
        assert_eq!(write(&file, b"new"), Err(error));
    }
}

#[test]
fn a_full_disk_fails_small_and_large_writes_alike() {
    for length in [1, 3 * BUFFER_BYTES] {
        let full =
            local_file(Path::new("/dev/full")).append_to(FileCreateFlags::NONE, Cancellable::NONE);
        assert_eq!(
            write_buffered(&full.unwrap(), &vec![0; length]),
            Err(StreamError::DiskFull)
        );
    }
}

#[test]
fn a_damaged_file_is_never_kept_over_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    let kept = ["first", "second"].map(|text| {
        fs::write(&path, text).unwrap();
        keep_aside(&path).unwrap()
    });
    assert_eq!(
        kept.map(|aside| fs::read_to_string(aside).unwrap()),
        ["first", "second"]
    );
    assert_eq!(keep_aside(&path), Err(StreamError::NotFound));
    fs::create_dir(&path).unwrap();
    assert!(
        keep_aside(&path)
            .unwrap()
            .ends_with("settings.toml.damaged-3")
    );
}
