"""assets/lawyers/rate.js, run in Node, against `core`."""

import json
import subprocess

import numpy as np
import pytest

from core.numbers.methods import describe, takes_part
from core.state.prior import Prior
from core.state.records import Record
from scripts.server import ROOT

SCRIPT = f"""
    import {{ readFileSync }} from "node:fs";
    import {{ rateOf }} from "{(ROOT / "assets/lawyers/rate.js").as_uri()}";
    console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(([given, x]) => {{
      const rate = rateOf(...given);
      return [x.map(rate.density), x.map(rate.cdf), [0, 1].map(rate.massAt)];
    }})));
"""
RECORDS = [(16, 17), (215, 230), (0, 5), (7, 7), (1, 2), (3, 100_000), (4 * 10**8, 10**9)]


@pytest.mark.parametrize("method", ["bayes", "confidence", "normal"])
def test_the_page_draws_the_curves_that_core_would(method):
    prior, cases, expected = Prior(0.5, 3), [], []
    for record in (Record("", *counts) for counts in RECORDS):
        if takes_part(record, method):
            rates = describe([record], method, prior)
            x = (rates.means + rates.sd * np.linspace(-9, 9, 19)).clip(1e-9, 1 - 1e-9)
            cases.append([[record.wins, record.losses, method, prior], x.tolist()])
            expected.append([rates.density(x)[0], rates.cdf(x)[0], np.ravel(rates.mass_at_ends)])
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    found = json.loads(subprocess.check_output(command, input=json.dumps(cases), text=True))
    for ours, theirs in zip(found, expected, strict=True):
        assert np.concatenate(ours) == pytest.approx(np.concatenate(theirs), rel=1e-7, abs=1e-9)
