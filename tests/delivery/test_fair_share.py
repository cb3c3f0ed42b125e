import threading
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, as_completed, wait
from types import SimpleNamespace

import pytest
from werkzeug.exceptions import TooManyRequests

from benchmarks.requests import cells, link
from core.cost import is_costly
from core.engine import _FRAMES
from delivery import turns
from delivery.fair_share import COSTLY_KEPT, COSTLY_PLACES, FRAME_PLACES, FairShare

PLACES, KEPT = COSTLY_PLACES, COSTLY_KEPT
SLIDER = "slider"


@pytest.fixture(autouse=True)
def a_slider(monkeypatch):
    monkeypatch.setitem(_FRAMES, SLIDER, None)


def large(seed=1):
    return {"link": link(cells(100), seed=seed)}


class HeldEngine:
    """It keeps frames and costly requests waiting until it is released."""

    def __init__(self):
        self.asked, self.release = [], threading.Event()

    def __call__(self, request):
        self.asked.append(request)
        assert not (is_costly(request) or SLIDER in request.get("frames", ())) or self.release.wait(
            30
        )
        return {"to": request}


@pytest.mark.parametrize(
    ("request_", "costly"),
    [
        ({"link": "h=1000000000&t=5"}, False),
        ({"link": link(cells(8), open="simulation,dominance")}, False),
        ({"link": "tab=lawyers&draws=1000000"}, False),
        ({"link": "tab=lawyers", "paste": {"text": "A,1,2\r\n" * 20}}, False),
        ({"link": "tab=lawyers&draws=1000000&open=simulation"}, True),
        ({"link": "tab=lawyers&draws=1000000", "download": "convergence"}, True),
        ({"link": link(cells(40), open="dominance")}, True),
        ({"link": link(cells(40)), "frames": [SLIDER]}, True),
        ({"link": "&".join(["row=:1/2"] * 100)}, True),
        ({"link": "", "paste": {"text": "1,2\r" * 100}}, True),
        ({"link": "", "paste": {"text": "x" * 100_000}}, True),
    ],
)
def test_what_is_costly(request_, costly):
    assert is_costly(request_) == costly


def test_one_runs_a_few_wait_the_rest_are_refused_and_cheap_ones_pass():
    engine = HeldEngine()
    share = FairShare(engine)
    with ThreadPoolExecutor(PLACES + 1) as pool:
        jobs = [pool.submit(share.answer, large(seed)) for seed in range(PLACES + 1)]
        (refused,), _ = wait(jobs, timeout=20, return_when=FIRST_COMPLETED)
        assert len(engine.asked) <= 1
        assert share.answer({"link": "h=1"}) == {"to": {"link": "h=1"}}
        engine.release.set()
    assert isinstance(refused.exception(), TooManyRequests)
    answers = [job.result() for job in jobs if job is not refused]
    assert answers == [{"to": large(seed)} for seed, job in enumerate(jobs) if job is not refused]


@pytest.mark.parametrize(
    "asked",
    [
        large(),
        {"link": "guess=0.5", "frames": [SLIDER]},
        {"link": "lesson=tour", "frames": ["lesson"]},
    ],
)
def test_a_class_that_opens_one_link_shares_one_computation(asked):
    engine = HeldEngine()
    share = FairShare(engine)
    with ThreadPoolExecutor(10 * PLACES) as pool:
        jobs = [pool.submit(share.answer, dict(asked)) for _ in range(300)]
        engine.release.set()
    assert [job.result() for job in jobs] == [{"to": asked}] * 300
    assert engine.asked == [asked]


def test_frames_take_turns_and_hold_up_neither_an_answer_nor_a_language():
    engine = HeldEngine()
    share = FairShare(engine)
    frames = [{"link": f"h={heads}", "frames": [SLIDER]} for heads in range(20)]
    with ThreadPoolExecutor(len(frames)) as pool:
        jobs = [pool.submit(share.answer, each) for each in frames]
        for urgent in ({"link": "h=1"}, {"link": "h=1", "frames": ["messages"]}):
            assert share.answer(urgent) == {"to": urgent}
        assert sum(each in frames for each in engine.asked) <= 1
        engine.release.set()
    assert [job.result() for job in jobs] == [{"to": each} for each in frames]


def test_a_busy_server_declines_frames_and_first_those_that_nobody_has_reached_for():
    engine = HeldEngine()
    share = FairShare(engine)
    with ThreadPoolExecutor(2 * FRAME_PLACES) as pool:
        asked = [{"link": f"h={n}", "frames": [SLIDER]} for n in range(FRAME_PLACES + 1)]
        jobs = [pool.submit(share.answer, each) for each in asked]
        assert next(as_completed(jobs)).result() == {"frames": {}}
        engine.release.set()
    assert len(engine.asked) == FRAME_PLACES

    engine.release.clear()
    with ThreadPoolExecutor(3) as pool:
        asked = [{"link": f"t={n}", "frames": [SLIDER, "guess"]} for n in range(3)]
        jobs = [pool.submit(share.answer, each) for each in asked]
        assert next(as_completed(jobs)).result() == {"frames": {}}
        engine.release.set()
    assert len(engine.asked) == FRAME_PLACES + 2


def test_frames_are_declined_while_answers_wait():
    release, frames = threading.Event(), {"link": "", "frames": [SLIDER]}
    share = FairShare(lambda asked: {"to": asked} if asked == frames or release.wait(30) else {})
    with ThreadPoolExecutor(3) as pool:
        jobs = [pool.submit(share.answer, {"link": f"h={n}"}) for n in range(3)]
        while len(share._answers) < len(jobs):
            wait(jobs, timeout=0.01)
        declined = share.answer(frames)
        release.set()
    assert (declined, share.answer(frames)) == ({"frames": {}}, {"to": frames})


def test_pastes_and_downloads_of_one_link_get_their_own_answers():
    share = FairShare(lambda request: {"to": request})
    for more in ({}, {"download": "numbers"}, {"paste": {"text": "a"}}, {"paste": {"text": "b"}}):
        assert share.answer(large() | more) == {"to": large() | more}


def test_only_the_latest_answers_are_remembered():
    engine = HeldEngine()
    engine.release.set()
    share, seeds = FairShare(engine), range(2 * KEPT)
    for seed in (*seeds, seeds[-1], 0):
        share.answer(large(seed))
    assert engine.asked == [large(seed) for seed in (*seeds, 0)]


def test_a_failure_is_not_remembered_and_gives_its_place_back():
    outcomes = [*[ZeroDivisionError()] * (PLACES + 1), {}]

    def engine(_):
        if isinstance(outcome := outcomes.pop(0), Exception):
            raise outcome
        return outcome

    share = FairShare(engine)
    for _ in range(PLACES + 1):
        with pytest.raises(ZeroDivisionError):
            share.answer(large())
    assert share.answer(large()) == {}


def test_costly_requests_get_half_the_time(monkeypatch):
    clock, starts = SimpleNamespace(now=100), []

    def sleep(seconds):
        clock.now += seconds

    def engine(_):
        starts.append(clock.now)
        sleep(3)

    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    share = FairShare(engine)
    for seed in range(3):
        share.answer(large(seed))
    assert starts == [100, 106, 112]
