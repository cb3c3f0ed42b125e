"""The app in a process of its own, on a free loopback port, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import psutil

ROOT = Path(__file__).parent.parent
DEFAULT = (sys.executable, "app.py", "--no-browser", "--port", "{port}")


def gunicorn(workers: int) -> tuple[str, ...]:
    """The command that docs/server.md recommends."""
    options = f"--workers {workers} --threads 6 --worker-connections 4000 --keep-alive 30 --preload"
    where = "--bind 127.0.0.1:{port} --log-level warning --no-control-socket"
    return (sys.executable, "-m", "gunicorn", *options.split(), *where.split(), "app:server")


class Server:
    def __init__(
        self,
        command: Sequence[str] = DEFAULT,
        folder: Path = ROOT,
        settings: Mapping[str, str] | None = None,
    ) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self._command = [word.format(port=self.port) for word in command]
        own = {name: text.format(port=self.port) for name, text in (settings or {}).items()}
        self._folder, self._settings = folder, {**os.environ, **own}

    def start(self) -> None:
        self.process = subprocess.Popen(
            self._command, cwd=self._folder, env=self._settings, stdout=subprocess.DEVNULL
        )
        deadline = time.monotonic() + 90
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                urllib.request.urlopen(self.url + "health", timeout=30).close()
            except OSError:
                time.sleep(0.1)
            else:
                return
        self.stop()
        raise RuntimeError(f"{self._command} did not start")

    def processes(self) -> list[psutil.Process]:
        """The command's own, and then those of any workers."""
        command = psutil.Process(self.process.pid)
        return [command, *sorted(command.children(), key=lambda child: child.pid)]

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
