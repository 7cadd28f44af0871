"""A child process that listens on a loopback port, and the faults that can befall it."""

import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

HOST = "127.0.0.1"


class MissingProgram(Exception):
    """The message says what to install."""


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def wait_until(condition, what, timeout=60):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting for {what} after {timeout} s.")
        time.sleep(0.02)
    return result


class Server:
    """Started by `with`, which also cleans up. It keeps its port and its files across restarts."""

    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix=f"arbitre-{type(self).__name__.lower()}-"))
        self.process = None

    def command(self):
        raise NotImplementedError

    def answers(self):
        raise NotImplementedError

    def process_options(self):
        return {}

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder)

    @property
    def output(self):
        """All that it has printed, over every start."""
        return (self.folder / "output").read_text(errors="replace")

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    def start(self):
        return self.launch().wait()

    def launch(self):
        """Start without waiting, so that several can start together."""
        if not self.running:
            with (self.folder / "output").open("ab") as output:
                self.process = subprocess.Popen(
                    self.command(),
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=output,
                    cwd=self.folder,
                    **self.process_options(),
                )
        return self

    def wait(self):
        wait_until(lambda: not self.running or self.answers(), f"{type(self).__name__} to start")
        if not self.running:
            raise RuntimeError(f"{type(self).__name__} exited:\n{self.output}")
        return self

    def stop(self, timeout=30):
        """Ask it to stop, and return its exit code."""
        self.process.send_signal(self.stop_signal)
        return self.process.wait(timeout)

    def kill(self):
        """kill -9, with its children."""
        family = self._signal_family(signal.SIGKILL)
        if family:
            self.process.wait()
            wait_until(lambda: all(map(_is_dead, family)), "its children to die")

    def restart(self):
        self.stop()
        return self.start()

    def freeze(self):
        """Connections stay open, and nothing answers on them."""
        self._signal_family(signal.SIGSTOP)

    def thaw(self):
        self._signal_family(signal.SIGCONT)

    @contextmanager
    def frozen(self):
        self.freeze()
        try:
            yield
        finally:
            self.thaw()

    def _signal_family(self, number):
        if not self.running:
            return []
        try:
            parent = psutil.Process(self.process.pid)
            # Paused first, so that it forks no child that the list would miss.
            parent.suspend()
            family = [*parent.children(recursive=True), parent]
        except psutil.NoSuchProcess:
            return []
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.send_signal(number)
        return family


def _is_dead(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
