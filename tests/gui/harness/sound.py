"""A private PulseAudio with no sound card, and a recording of all that it plays."""

import array
import cmath
import contextlib
import os
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Iterator, Optional

from .desktop import Desktop
from .waiting import wait_for

RATE = 48000
FRAME_BYTES = 8


class Clip:
    """What was played, less all exact silence: a busy machine puts gaps into a sound."""

    def __init__(self, data: bytes) -> None:
        samples = array.array("f", data)
        self.frames = [frame for frame in zip(samples[::2], samples[1::2]) if any(frame)]

    @property
    def ms(self) -> float:
        return len(self.frames) * 1000 / RATE

    @property
    def peak(self) -> float:
        return max(abs(sample) for frame in self.frames for sample in frame)

    @property
    def side(self) -> float:
        """From -1, with all the power at the left, to 1."""
        left, right = (sum(frame[ear] ** 2 for frame in self.frames) for ear in (0, 1))
        return (right - left) / (right + left)

    @property
    def hertz(self) -> int:
        """The strongest pitch of the first 30 ms, to 10 Hz."""
        wave = [sum(frame) for frame in self.frames[:RATE * 30 // 1000]]

        def strength(hertz: int) -> float:
            turn = -2j * cmath.pi * hertz / RATE
            return abs(sum(sample * cmath.exp(turn * at) for at, sample in enumerate(wave)))

        return max(range(50, 2000, 10), key=strength)

    @property
    def has_faded(self) -> bool:
        tail = (abs(sample) for frame in self.frames[-10:] for sample in frame)
        return self.ms > 10 and max(tail) < self.peak / 10000


class SoundServer:
    """Listens where the desktop's programs look for a server, from `start` to `stop`."""

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._socket = Path(desktop.environment["PULSE_SERVER"].removeprefix("unix:"))
        self._processes: list["subprocess.Popen[str]"] = []

    def __enter__(self) -> "SoundServer":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        finder = Path(__file__).resolve().parents[3] / "scripts/pulseaudio-to-test"
        program = subprocess.check_output([finder], text=True).strip()
        # With -n it loads no module but these, so it opens no device.
        self._processes.append(self._desktop.start(
            program, "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
            "--realtime=no", "--high-priority=no",
            "-L", f"module-null-sink format=float32le rate={RATE} channels=2 norewinds=1",
            "-L", f"module-native-protocol-unix socket={self._socket} auth-anonymous=1",
        ))
        wait_for(lambda: self._list("sinks"), "the sound server")
        self._recording = tempfile.TemporaryFile(buffering=0)
        self._taken = 0
        self._processes.append(self._desktop.start(
            "parec", "--device=@DEFAULT_MONITOR@", "--format=float32le", f"--rate={RATE}",
            "--latency-msec=5", stdout=self._recording,
        ))
        wait_for(self._unheard, "the recording")

    def stop(self) -> None:
        """With no warning to its clients, as in a crash."""
        for process in self._processes:
            process.kill()
            process.wait()
        if self._processes:
            self._processes.clear()
            self._socket.unlink()
            self._recording.close()

    @contextlib.contextmanager
    def hung(self) -> Iterator[None]:
        self._processes[0].send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._processes[0].send_signal(signal.SIGCONT)

    def streams(self) -> list[str]:
        return self._list("sink-inputs")

    def take(self) -> bytes:
        """The frames since the last that were taken or heard."""
        data = self._unheard()
        self._taken += len(data)
        return data

    def hear(self, to_the_last: bool = False) -> Clip:
        """Waits until a sound has been played to its end, or until its stream has closed too."""
        def whole() -> Optional[Clip]:
            if to_the_last and (not any(self._unheard()) or self.streams()):
                return None
            data = self._unheard()
            if any(data[-RATE // 5 * FRAME_BYTES:]) or not (clip := Clip(data)).has_faded:
                return None
            self._taken += len(data)
            return clip

        return wait_for(whole, "a sound")

    def _unheard(self) -> bytes:
        file = self._recording.fileno()
        length = os.fstat(file).st_size - self._taken
        return os.pread(file, length - length % FRAME_BYTES, self._taken)

    def _list(self, kind: str) -> list[str]:
        command, environment = ["pactl", "list", "short", kind], self._desktop.environment
        listing = subprocess.run(command, env=environment, capture_output=True, text=True)
        return listing.stdout.splitlines()
