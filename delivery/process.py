"""Granian's settings. It is embedded, so it serves the very app that the script has built."""

import asyncio
import gc
import os
import signal
import sys

from a2wsgi.asgi_typing import ASGIApp
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server.embed.asyncio import Server

_MOST_FILES = 10_240
"""macOS calls its ceiling unlimited, yet refuses more than this."""


def serve(application: ASGIApp, host: str, port: int) -> None:
    _allow_many_connections()
    # A full collection would stop every answer to look through all of Dash and SciPy.
    gc.freeze()
    # A graceful stop would wait for every stalled upload, and there is nothing to save.
    # On Windows too, a signal wakes asyncio's loop, as it would not wake a wait on a lock.
    signal.signal(signal.SIGINT, lambda *_: os._exit(0))
    server = Server(
        application,
        host,
        port,
        interface=Interfaces.ASGINL,
        http=HTTPModes.http1,
        websockets=False,
        backlog=4096,
        log_level=LogLevels.error,
    )
    asyncio.run(server.serve())


def _allow_many_connections() -> None:
    """Each student's connection is an open file, and the usual limit is 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
