"""Frames and costly requests take turns, and a class that asks the same thing shares the work."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import NamedTuple

from werkzeug.exceptions import TooManyRequests

from core.cost import is_costly
from core.engine import checked
from core.protocol import Reply, Request

Engine = Callable[[object], Reply]


class Allowance(NamedTuple):
    places: int
    """For different requests, of which one runs and the others wait."""
    kept: int
    """How many replies stay in memory."""
    rests: bool
    """Whether each is followed by as long a pause, so that they take half the time at most."""


COSTLY = Allowance(places=4, kept=8, rests=True)
FRAMES = Allowance(places=20, kept=64, rests=False)
"""For small tables. Only one is worked on at a time, so an answer never queues behind them.
Further back, they would come after the drag was over."""
_BEHIND = 3
"""With this many answers in line, the machine has no time for frames."""
_PLACES_AHEAD_OF_NEED = 2
"""For several sliders' frames at once, which no hand has reached for yet."""


class FairShare:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.costly, self.frames = _Queue(engine, COSTLY), _Queue(engine, FRAMES)
        # Hundreds of threads that all want the GIL spend their time in asking for it.
        self._at_work = Lock()
        self._in_line: list[None] = []

    def answer(self, request: object) -> Reply:
        asked = checked(request)
        if is_costly(asked):
            return self.costly.answer(asked, COSTLY.places)
        # A slider works without its frames, but a page cannot be read without these two.
        if "frames" in asked and not {"messages", "lesson"} & {*asked["frames"]}:
            places = _PLACES_AHEAD_OF_NEED if len(asked["frames"]) > 1 else FRAMES.places
            try:
                return self.frames.answer(asked, places if len(self._in_line) < _BEHIND else 0)
            except TooManyRequests:
                return {"frames": {}}
        self._in_line.append(None)
        try:
            with self._at_work:
                return self._engine(asked)
        finally:
            self._in_line.pop()


class _Queue:
    def __init__(self, engine: Engine, allowance: Allowance) -> None:
        self.engine, self._allowance = engine, allowance
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._lock = Lock()
        self._jobs: dict[object, Future[Reply]] = {}
        """The least recently wanted first."""
        self._next_start = 0.0

    def answer(self, request: Request, places: int) -> Reply:
        is_paste = "paste" in request
        key = object() if is_paste else repr(sorted(request.items()))
        with self._lock:
            job = self._jobs.pop(key) if key in self._jobs else self._submit(request, places)
            self._jobs[key] = job
        try:
            return job.result()
        finally:
            if is_paste or job.exception():
                with self._lock:
                    self._jobs.pop(key, None)

    def _submit(self, request: Request, places: int) -> Future[Reply]:
        done = [key for key, job in self._jobs.items() if job.done()]
        if len(self._jobs) - len(done) >= places:
            raise TooManyRequests("The server is busy with other tables.", retry_after=1)
        for key in done[: -self._allowance.kept]:
            del self._jobs[key]
        return self._worker.submit(self._take_turn, request)

    def _take_turn(self, request: Request) -> Reply:
        time.sleep(max(self._next_start - time.monotonic(), 0))
        start = time.monotonic()
        try:
            return self.engine(request)
        finally:
            if self._allowance.rests:
                self._next_start = 2 * time.monotonic() - start
