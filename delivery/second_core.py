"""The engine in a process of its own, since one Python runs on only one core at a time.

`multiprocessing` would run the user's script again there, and could outlive a killed server.
"""

import os
import pickle
import subprocess
import sys
import traceback
from contextlib import suppress
from threading import Lock

from core import engine
from core.protocol import Reply

# Ctrl+C reaches both processes. This one ends when its input does.
_PROGRAM = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.path[:] = sys.argv[1:]
from {__name__} import _serve
_serve()
"""


class SecondCore:
    """The process starts when it is first needed, or has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = Lock()

    def answer(self, request: object) -> Reply:
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                command = [sys.executable, "-P", "-c", _PROGRAM, *sys.path]
                self._process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE
                )
            assert self._process.stdin
            assert self._process.stdout
            pickle.dump(request, self._process.stdin)
            self._process.stdin.flush()
            reply: Reply | Exception = pickle.load(self._process.stdout)
        if isinstance(reply, Exception):
            raise reply
        return reply


def _serve() -> None:
    if sys.platform != "win32":
        # On a busy machine, answers come first.
        os.nice(5)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_outcome(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    # An ordinary exit would complain of a reply that it could not deliver.
    os._exit(0)


def _outcome(request: object) -> Reply | Exception:
    try:
        return engine.answer(request)
    except engine.RequestError as error:
        return error
    except Exception:
        return RuntimeError(traceback.format_exc())
