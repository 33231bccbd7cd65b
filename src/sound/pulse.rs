//! A stream to the sound server, through PulseAudio's `<pulse/simple.h>`. PipeWire serves it too.
//!
//! The library is loaded for the first sound. Linking to it, as its crates do, would have every
//! launch load it and its codecs.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{NonNull, null, null_mut};
use std::sync::LazyLock;

use super::notes::frames;
use super::{Frame, RATE};

/// How much the server holds ahead of the loudspeaker. Its default is two seconds.
const BUFFERED: usize = frames(20);

const PLAYBACK: c_int = 1;
const NATIVE_FLOAT32: c_int = if cfg!(target_endian = "little") { 5 } else { 6 };
const SERVER_DECIDES: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundError {
    NoLibrary,
    NoServer,
}

#[repr(C)]
struct SampleSpec {
    format: c_int,
    rate: u32,
    channels: u8,
}

#[repr(C)]
struct BufferAttr {
    maxlength: u32,
    tlength: u32,
    prebuf: u32,
    minreq: u32,
    fragsize: u32,
}

type Handle = NonNull<c_void>;

struct Library {
    new: unsafe extern "C" fn(
        server: *const c_char,
        name: *const c_char,
        direction: c_int,
        device: *const c_char,
        stream_name: *const c_char,
        spec: &SampleSpec,
        channel_map: *const c_void,
        buffer: &BufferAttr,
        error: *mut c_int,
    ) -> Option<Handle>,
    write: unsafe extern "C" fn(Handle, *const Frame, bytes: usize, error: *mut c_int) -> c_int,
    drain: unsafe extern "C" fn(Handle, error: *mut c_int) -> c_int,
    free: unsafe extern "C" fn(Handle),
}

impl Library {
    fn load() -> Option<Self> {
        // SAFETY: the fields have the header's signatures, and the library is never unloaded.
        unsafe {
            let name = c"libpulse-simple.so.0";
            let library = NonNull::new(libc::dlopen(name.as_ptr(), libc::RTLD_NOW))?;
            Some(Self {
                new: function(library, c"pa_simple_new")?,
                write: function(library, c"pa_simple_write")?,
                drain: function(library, c"pa_simple_drain")?,
                free: function(library, c"pa_simple_free")?,
            })
        }
    }
}

/// # Safety
/// `library` comes from `dlopen`, and `F` is a pointer to a function like the one of this name.
unsafe fn function<F>(library: Handle, name: &CStr) -> Option<F> {
    unsafe {
        let address = NonNull::new(libc::dlsym(library.as_ptr(), name.as_ptr()))?;
        Some(std::mem::transmute_copy(&address))
    }
}

pub(super) struct Stream {
    library: &'static Library,
    handle: Handle,
}

impl Stream {
    pub(super) fn open() -> Result<Self, SoundError> {
        static LIBRARY: LazyLock<Option<Library>> = LazyLock::new(Library::load);
        let library = LIBRARY.as_ref().ok_or(SoundError::NoLibrary)?;
        let spec = SampleSpec {
            format: NATIVE_FLOAT32,
            rate: RATE,
            channels: 2,
        };
        let buffer = BufferAttr {
            maxlength: SERVER_DECIDES,
            tlength: (BUFFERED * size_of::<Frame>()) as u32,
            prebuf: SERVER_DECIDES,
            minreq: SERVER_DECIDES,
            fragsize: SERVER_DECIDES,
        };
        let name = c"Minesweeper".as_ptr();
        // SAFETY: null asks for the default server, device and channels, and for no error code.
        let handle = unsafe {
            (library.new)(
                null(),
                name,
                PLAYBACK,
                null(),
                name,
                &spec,
                null(),
                &buffer,
                null_mut(),
            )
        };
        let handle = handle.ok_or(SoundError::NoServer)?;
        Ok(Self { library, handle })
    }

    /// Waits until the server has room.
    pub(super) fn write(&self, block: &[Frame]) -> Result<(), SoundError> {
        let (data, bytes) = (block.as_ptr(), size_of_val(block));
        // SAFETY: the handle is open, and the data is copied before the call returns.
        let status = unsafe { (self.library.write)(self.handle, data, bytes, null_mut()) };
        (status >= 0).then_some(()).ok_or(SoundError::NoServer)
    }

    /// Plays even what is too short to fill the server's buffer. A failure shows at the next write.
    pub(super) fn drain(&self) {
        // SAFETY: the handle is open.
        unsafe { (self.library.drain)(self.handle, null_mut()) };
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and nothing uses it afterwards.
        unsafe { (self.library.free)(self.handle) };
    }
}
