"""Costly requests take turns, so that they can never occupy every thread or all the time."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock

from werkzeug.exceptions import TooManyRequests

from core.cost import is_costly
from core.engine import checked
from core.protocol import Reply

PLACES = 4
"""One running and three waiting."""
KEPT = 8


class FairShare:
    def __init__(self, engine: Callable[[object], Reply]) -> None:
        self._engine = engine
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._lock = Lock()
        self._jobs: dict[object, Future[Reply]] = {}
        """The least recently wanted first. A class that opens one link shares one job."""
        self._next_start = 0.0

    def answer(self, request: object) -> Reply:
        if not is_costly(request):
            return self._engine(request)
        asked = checked(request)
        is_paste = "paste" in asked
        key = (
            object()
            if is_paste
            else (asked["link"], asked.get("download"), *asked.get("frames", ()))
        )
        with self._lock:
            job = self._jobs.pop(key) if key in self._jobs else self._queue(request)
            self._jobs[key] = job
        try:
            return job.result()
        finally:
            if is_paste or job.exception():
                with self._lock:
                    self._jobs.pop(key, None)

    def _queue(self, request: object) -> Future[Reply]:
        done = [key for key, job in self._jobs.items() if job.done()]
        if len(self._jobs) - len(done) >= PLACES:
            raise TooManyRequests("The server is busy with other large tables.", retry_after=1)
        for key in done[:-KEPT]:
            del self._jobs[key]
        return self._worker.submit(self._take_turn, request)

    def _take_turn(self, request: object) -> Reply:
        time.sleep(max(self._next_start - time.monotonic(), 0))
        start = time.monotonic()
        try:
            return self._engine(request)
        finally:
            # Everyone else now has the process to themselves for as long as that took.
            self._next_start = 2 * time.monotonic() - start
