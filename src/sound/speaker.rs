//! The thread that plays. The window only queues sounds, so no server can hold it up.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::Sound;
use super::mixer::Mixer;
use super::notes::frames;
use super::pulse::{SoundError, Stream};

/// A new sound joins in after at most this much.
const BLOCK: usize = frames(2);
/// Silence follows the last sound, as PipeWire drops an end that does not fill its period.
const PADDING: usize = frames(20);
/// After this much quiet, the server is made to play what it still holds.
const SETTLE: Duration = Duration::from_millis(150);
/// An open stream keeps waking the program and the sound card, so it is closed after this much.
const LINGER: Duration = Duration::from_secs(3);
/// A sound that a hung server has held up for this long is no longer news.
const STALE: Duration = Duration::from_secs(2);

type Queued = (Sound, Instant);

/// Dropping it fades the sounds out and ends the thread.
pub struct Speaker {
    sender: Sender<Queued>,
    stays_ready: Arc<AtomicBool>,
}

impl Speaker {
    /// `complain` is called when sound stops working, and not again before it has worked.
    pub fn start(complain: impl Fn(SoundError) + Send + 'static) -> Self {
        let (sender, queue) = mpsc::channel();
        let stays_ready = Arc::<AtomicBool>::default();
        let mut player = Player {
            queue,
            stays_ready: stays_ready.clone(),
            mixer: Mixer::default(),
            has_complained: false,
        };
        thread::spawn(move || {
            while let Ok(first) = player.queue.recv() {
                if let Err(error) = player.play(first) {
                    player.give_up(|| complain(error));
                }
            }
        });
        Self {
            sender,
            stays_ready,
        }
    }

    /// Keeps the stream open through any silence. A new one delays its first sound.
    pub fn stay_ready(&self, stays: bool) {
        self.stays_ready.store(stays, Relaxed);
    }

    pub fn play(&self, sound: Sound) {
        // The thread listens for as long as the sender lives.
        _ = self.sender.send((sound, Instant::now()));
    }
}

struct Player {
    queue: Receiver<Queued>,
    stays_ready: Arc<AtomicBool>,
    mixer: Mixer,
    has_complained: bool,
}

impl Player {
    fn take(&mut self, (sound, queued): Queued) {
        if queued.elapsed() < STALE {
            self.mixer.start(sound);
        }
    }

    /// Returns once it has been quiet for a while.
    fn play(&mut self, first: Queued) -> Result<(), SoundError> {
        let mut stream = Stream::open()?;
        self.has_complained = false;
        let mut next = Some(first);
        while let Some(queued) = next {
            self.take(queued);
            let mut silence = 0;
            while silence < PADDING {
                self.take_queued();
                silence = if self.mixer.is_silent() {
                    silence + BLOCK
                } else {
                    0
                };
                let block = self.mixer.mix(BLOCK);
                if stream.write(&block).is_err() {
                    // The server may have been restarted since the last sound.
                    stream = Stream::open()?;
                    stream.write(&block)?;
                }
            }
            next = self.queue.recv_timeout(SETTLE).ok().or_else(|| {
                stream.drain();
                self.linger()
            });
        }
        Ok(())
    }

    fn linger(&self) -> Option<Queued> {
        loop {
            match self.queue.recv_timeout(LINGER) {
                Err(RecvTimeoutError::Timeout) if self.stays_ready.load(Relaxed) => {}
                next => return next.ok(),
            }
        }
    }

    fn take_queued(&mut self) {
        loop {
            match self.queue.try_recv() {
                Ok(queued) => self.take(queued),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => return self.mixer.cut_off(),
            }
        }
    }

    /// Forgets the sounds so far. The next one tries the server again.
    fn give_up(&mut self, complain: impl FnOnce()) {
        self.take_queued();
        self.mixer = Mixer::default();
        if !std::mem::replace(&mut self.has_complained, true) {
            complain();
        }
    }
}
