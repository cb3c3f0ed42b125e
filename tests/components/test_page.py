import json
import re
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from components.page import PANELS
from core.state.request import Frame, Request, Settled
from tests.examples import views

sizes = st.sampled_from([50, 300, 1200, 16_000])


@settings(max_examples=150)
@given(views, st.builds(Frame, sizes, sizes, st.sampled_from([6, 14, 400])))
def test_every_panel_answers_every_view_with_real_numbers(view, frame):
    figures = ("coin", "densities", "cdfs", "running-area", "convergence")
    request = Request(frames=dict.fromkeys(figures, frame))
    plain = tuple(record._replace(name="") for record in view.records)
    for panel in PANELS:
        assert panel.fill(request, Settled(view))
        answer = panel.fill(request, Settled(replace(view, records=plain)))
        answer.pop("figures", None)
        assert not re.search(r"\b(nan|NaN|inf|Infinity|None)\b", json.dumps(answer))
