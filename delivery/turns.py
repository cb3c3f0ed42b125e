"""Work that takes turns, and is done once however many ask for it."""

import math
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock
from typing import Generic, TypeVar

from werkzeug.exceptions import TooManyRequests

_Result = TypeVar("_Result")


class Turns(Generic[_Result]):
    """One job runs at a time: hundreds of threads that want the GIL spend their time asking for it.

    The latest `kept` results stay in memory. If it `rests`, it works half the time at most.
    """

    def __init__(self, kept: int, rests: bool = False) -> None:
        self._kept, self._rests = kept, rests
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._lock = Lock()
        self._unfinished: dict[Hashable, Future[_Result]] = {}
        self._finished: dict[Hashable, _Result] = {}
        """The least recently wanted first."""
        self._next_start = 0.0

    def __len__(self) -> int:
        return len(self._unfinished)

    def take(self, key: Hashable, work: Callable[[], _Result], places: float = math.inf) -> _Result:
        """New work is refused while others fill its `places`. With no key, it is never kept."""
        name = object() if key is None else key
        with self._lock:
            if name in self._finished:
                self._finished[name] = result = self._finished.pop(name)
                return result
            if name not in self._unfinished:
                if len(self) >= places:
                    raise TooManyRequests("The server is busy with other tables.", retry_after=1)
                self._unfinished[name] = self._worker.submit(self._do, name, work, key is not None)
            job = self._unfinished[name]
        return job.result()

    def _do(self, name: Hashable, work: Callable[[], _Result], keeps: bool) -> _Result:
        if self._rests:
            time.sleep(max(self._next_start - time.monotonic(), 0))
        start = time.monotonic()
        try:
            result = work()
            with self._lock:
                self._finished |= {name: result} if keeps else {}
                if len(self._finished) > self._kept:
                    del self._finished[next(iter(self._finished))]
            return result
        finally:
            self._next_start = 2 * time.monotonic() - start
            with self._lock:
                del self._unfinished[name]
