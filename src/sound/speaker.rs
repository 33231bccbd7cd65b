//! The thread that plays. The window only queues sounds, so no server can hold it up.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use super::Sound;
use super::mixer::Mixer;
use super::notes::frames;
use super::pulse::{SoundError, Stream};

/// A new sound joins in after at most this much.
const BLOCK: usize = frames(2);
/// After this much quiet, the server is made to play what it still holds.
const SETTLE: Duration = Duration::from_millis(150);
/// An open stream keeps waking the program and the sound card, so it is closed after this much.
const LINGER: Duration = Duration::from_secs(3);
/// A sound that a hung server has held up for this long is no longer news.
const STALE: Duration = Duration::from_secs(2);

type Queued = (Sound, Instant);

/// Dropping it fades the sounds out and ends the thread.
pub struct Speaker(Sender<Queued>);

impl Speaker {
    /// `complain` is called when sound stops working, and not again before it has worked.
    pub fn start(complain: impl Fn(SoundError) + Send + 'static) -> Self {
        let (sender, queue) = mpsc::channel();
        thread::spawn(move || {
            let mut player = Player {
                queue,
                mixer: Mixer::default(),
                has_complained: false,
            };
            while let Ok(first) = player.queue.recv() {
                if let Err(error) = player.play(first) {
                    player.give_up(|| complain(error));
                }
            }
        });
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        // The thread listens for as long as the sender lives.
        _ = self.0.send((sound, Instant::now()));
    }
}

struct Player {
    queue: Receiver<Queued>,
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
        self.take(first);
        loop {
            while !self.mixer.is_silent() {
                self.take_queued();
                let block = self.mixer.mix(BLOCK);
                if stream.write(&block).is_err() {
                    // The server may have been restarted since the last sound.
                    stream = Stream::open()?;
                    stream.write(&block)?;
                }
            }
            let next = self.queue.recv_timeout(SETTLE).or_else(|_| {
                stream.drain();
                self.queue.recv_timeout(LINGER)
            });
            match next {
                Ok(next) => self.take(next),
                Err(_) => return Ok(()),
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
