//! A write that fails or is killed leaves the old file whole. The window saves through the
//! same function as `convert`, which is easier to stop at a chosen point.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support::{Outcome, command, run};

const OLD: &str = "the old game";
const NAMES: [&str; 4] = ["plain", "symbolic", "hard", "absent"];

/// An old file under three names, and a save of several buffers to write over it.
struct Scene {
    folder: TempDir,
    source: tempfile::NamedTempFile,
}

impl Scene {
    fn new() -> Self {
        let scene = Self {
            folder: TempDir::new().unwrap(),
            source: tempfile::NamedTempFile::new().unwrap(),
        };
        fs::write(scene.path("plain"), OLD).unwrap();
        symlink("plain.minesweeper", scene.path("symbolic")).unwrap();
        fs::hard_link(scene.path("plain"), scene.path("hard")).unwrap();
        let rows = format!("{:?}", vec![".".repeat(100); 100]);
        let keys = "version = 1\nwidth = 100\nheight = 100\nmines = 0\nelapsed_ms = 0";
        fs::write(
            &scene.source,
            format!("{keys}\nlayout = {rows}\ncells = {rows}"),
        )
        .unwrap();
        scene
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name).with_extension("minesweeper")
    }

    /// `prepare` runs in the child, just before the program.
    fn convert(
        &self,
        name: &str,
        prepare: impl Fn() -> io::Result<()> + Send + Sync + 'static,
    ) -> Outcome {
        let mut command = command(&[&"convert", &self.source.path(), &self.path(name)]);
        // SAFETY: every `prepare` here only makes system calls.
        Outcome::of(unsafe { command.pre_exec(prepare) })
    }

    /// Kills a conversion this many system calls after it has opened a file in the folder.
    /// False if it ended before that.
    #[expect(clippy::zombie_processes, reason = "has_stopped waits for it")]
    fn kill_after(&self, name: &str, calls: usize) -> bool {
        let mut command = command(&[&"convert", &self.source.path(), &self.path(name)]);
        // SAFETY: the child only makes a system call.
        let mut child = unsafe { command.pre_exec(|| trace(libc::PTRACE_TRACEME, 0)) }
            .spawn()
            .unwrap();
        let pid = child.id().try_into().unwrap();
        let mut stops = 0;
        while has_stopped(pid) {
            stops += usize::from(stops > 0 || self.is_open_in(pid));
            // The child stops on the way into each call, and on the way out.
            if stops > 2 * calls {
                child.kill().unwrap();
                return !has_stopped(pid);
            }
            trace(libc::PTRACE_SYSCALL, pid).unwrap();
        }
        false
    }

    fn is_open_in(&self, pid: libc::pid_t) -> bool {
        let open = fs::read_dir(format!("/proc/{pid}/fd")).unwrap().flatten();
        open.filter_map(|entry| entry.path().read_link().ok())
            .any(|file| file.starts_with(&self.folder))
    }

    fn files(&self) -> usize {
        fs::read_dir(&self.folder).unwrap().count()
    }

    /// Byte counts from the first byte to the last, and round the end of gio's buffer.
    fn points_of_failure(&self) -> Vec<u64> {
        let whole = tempfile::Builder::new()
            .suffix(".minesweeper")
            .tempfile()
            .unwrap();
        run(&[&"convert", &self.source.path(), &whole.path()]).succeeded();
        let length = fs::metadata(whole.path()).unwrap().len();
        (0..length)
            .step_by(2999)
            .chain([1, 16383, 16384, 16385, length - 1])
            .collect()
    }

    #[track_caller]
    fn assert_old_file_is_whole(&self) {
        for name in ["plain", "symbolic", "hard"] {
            assert_eq!(fs::read_to_string(self.path(name)).unwrap(), OLD, "{name}");
        }
        assert!(!self.path("absent").exists());
    }

    #[track_caller]
    fn assert_refused(&self, outcome: &Outcome, cause: &str) {
        assert_eq!(outcome.status, Some(1));
        assert!(
            outcome
                .stderr
                .ends_with(&format!(".minesweeper”: {cause}\n")),
            "{}",
            outcome.stderr
        );
        assert_eq!(self.files(), 3, "a temporary file is left");
        self.assert_old_file_is_whole();
    }
}

fn checked(status: libc::c_int) -> io::Result<()> {
    if status == 0 {
        Ok(())
    } else {
        Err(io::Error::last_os_error())
    }
}

/// The kernel refuses to let a file grow past `bytes`.
fn limit_files(bytes: u64) -> io::Result<()> {
    let limit = libc::rlimit {
        rlim_cur: bytes,
        rlim_max: bytes,
    };
    // SAFETY: the limit outlives the call.
    checked(unsafe { libc::setrlimit(libc::RLIMIT_FSIZE, &limit) })
}

fn trace(request: libc::c_uint, pid: libc::pid_t) -> io::Result<()> {
    // SAFETY: the requests that are made here read neither of the last two arguments as a pointer.
    checked(unsafe { libc::ptrace(request, pid, 0_usize, 0_usize) } as libc::c_int)
}

/// Waits until a traced child stops, or else ends.
fn has_stopped(pid: libc::pid_t) -> bool {
    let mut status = 0;
    // SAFETY: the status outlives the call.
    assert_eq!(unsafe { libc::waitpid(pid, &mut status, 0) }, pid);
    libc::WIFSTOPPED(status)
}

/// Makes file modes bind root as they bind everyone else.
fn obey_modes() -> io::Result<()> {
    const CAP_DAC_OVERRIDE: libc::c_ulong = 1;
    // SAFETY: neither call takes a pointer.
    unsafe {
        if libc::geteuid() == 0 {
            checked(libc::prctl(libc::PR_CAPBSET_DROP, CAP_DAC_OVERRIDE))
        } else {
            Ok(())
        }
    }
}

fn set_mode(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn running_out_of_room_at_any_byte_is_told_and_harmless() {
    let scene = Scene::new();
    for bytes in scene.points_of_failure() {
        for name in NAMES {
            let outcome = scene.convert(name, move || limit_files(bytes));
            scene.assert_refused(&outcome, "File too large");
        }
    }
}

#[test]
fn a_kill_after_any_system_call_leaves_the_old_file_or_the_new() {
    let reference = Scene::new();
    reference.convert("absent", || Ok(())).succeeded();
    let new = fs::read(reference.path("absent")).unwrap();
    for name in NAMES {
        let mut littered = 0;
        for calls in 0.. {
            let scene = Scene::new();
            assert!(scene.kill_after(name, calls), "{name} was never replaced");
            if fs::read(scene.path(name)).is_ok_and(|bytes| bytes == new) {
                assert!(calls > 3, "{name} was never killed in the middle");
                break;
            }
            scene.assert_old_file_is_whole();
            littered += scene.files() - 3;
        }
        // The new file has a name only from the call before the one that puts it in place.
        assert!(littered <= 1, "{name}");
    }
}

#[test]
fn a_read_only_folder_is_refused() {
    let scene = Scene::new();
    set_mode(&scene.folder, 0o555);
    let outcomes = NAMES.map(|name| scene.convert(name, obey_modes));
    set_mode(&scene.folder, 0o755);
    for outcome in outcomes {
        scene.assert_refused(&outcome, "permission denied");
    }
}

#[test]
fn a_read_only_file_is_refused() {
    let scene = Scene::new();
    set_mode(scene.path("plain"), 0o444);
    scene.assert_refused(&scene.convert("symbolic", obey_modes), "permission denied");
}
