"""Answers, frames and costly requests each take their own turns, so none waits behind another."""

from collections.abc import Callable
from functools import partial

from werkzeug.exceptions import TooManyRequests

from core.cost import is_costly
from core.engine import checked
from core.protocol import Reply
from delivery.turns import Turns

Engine = Callable[[object], Reply]

COSTLY_PLACES, COSTLY_KEPT = 4, 8
FRAME_PLACES = 20
"""Further back, they would come after the drag was over."""
_PLACES_AHEAD_OF_NEED = 2
"""For several sliders' frames at once, which no hand has reached for yet."""
_BEHIND = 3
"""With this many answers in line, the machine has no time for frames."""


class FairShare:
    def __init__(self, engine: Engine) -> None:
        self._engine = self.second_engine = engine
        """For all but the answers."""
        self._answers: Turns[Reply] = Turns(kept=64)
        self._frames: Turns[Reply] = Turns(kept=64)
        self._costly: Turns[Reply] = Turns(COSTLY_KEPT, rests=True)

    def answer(self, request: object) -> Reply:
        asked = checked(request)
        key = None if "paste" in asked else repr(sorted(asked.items()))
        if is_costly(asked):
            return self._costly.take(key, partial(self.second_engine, asked), COSTLY_PLACES)
        # A slider works without its frames, but a page cannot be read without these two.
        if "frames" not in asked or {"messages", "lesson"} & {*asked["frames"]}:
            return self._answers.take(key, partial(self._engine, asked))
        places = _PLACES_AHEAD_OF_NEED if len(asked["frames"]) > 1 else FRAME_PLACES
        places *= len(self._answers) < _BEHIND
        try:
            return self._frames.take(key, partial(self.second_engine, asked), places)
        except TooManyRequests:
            return {"frames": {}}
