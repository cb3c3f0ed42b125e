"""What reading a long paste costs the engine, and how soon one past a limit is refused."""

import statistics
import timeit
from functools import partial

import numpy as np

from core.engine import answer
from core.paste import pasted
from core.paste.preview import Plan
from core.state.limits import MAX_PASTE_LENGTH, MAX_PASTE_LINES, MAX_ROWS
from core.state.view import View

TRIALS = 50_000


def tables() -> dict[str, str]:
    random = np.random.default_rng(0)
    arms = random.choice(["control", "treatment"], TRIALS)
    trials = list(enumerate(zip(arms, random.integers(0, 2, TRIALS), strict=True)))
    texts = {
        "two columns": ["group,converted", *(f"{arm},{hit}" for _, (arm, hit) in trials)],
        "five columns": [
            "user_id,time,group,revenue,converted",
            *(
                f"{7 * n},2024-05-01 {n % 24}:{n % 60},{arm},{n / 7:.2f},{hit}"
                for n, (arm, hit) in trials
            ),
        ],
        "printed by pandas": [
            f"{'group':>16}  converted",
            *(f"{n:<5}  {arm:>9}  {hit:>9}" for n, (arm, hit) in trials),
        ],
        "single spaces": [f"{arm} {hit}" for _, (arm, hit) in trials],
    }
    return {f"{TRIALS:,} trials, {name}": "\n".join(lines) for name, lines in texts.items()} | {
        f"{MAX_ROWS} rows of counts": "\n".join(f"Row {n},{n},1000" for n in range(MAX_ROWS)),
    }


def past_a_limit() -> dict[str, str]:
    return {
        "too many characters": "x" * (MAX_PASTE_LENGTH + 1),
        "too many lines": "a,1\n" * (MAX_PASTE_LINES + 1),
        f"{TRIALS:,} rows of counts": "\n".join(f"Row {n},{n}/99999" for n in range(TRIALS)),
    }


def milliseconds(text: str, plan: Plan) -> float:
    work = partial(answer, {"link": "tab=lawyers", "paste": {"text": text, "plan": plan}})
    return 1000 * statistics.median(timeit.repeat(work, "gc.enable()", number=1, repeat=5))


def main() -> None:
    print("| paste | first preview, ms | after a choice, ms |\n|---|---|---|")
    for name, text in tables().items():
        questions = pasted(View(), {"text": text})["questions"].values()
        plan = next((choices[0]["plan"] for choices in questions), Plan())
        assert "parameters" in pasted(View(), {"text": text, "plan": plan})
        first, second = milliseconds(text, {}), milliseconds(text, plan)
        print(f"| {name} | {first:.0f} | {second:.0f} |", flush=True)
    for name, text in past_a_limit().items():
        assert pasted(View(), {"text": text})["is_refused"]
        print(f"| refused: {name} | {milliseconds(text, {}):.0f} | |", flush=True)


if __name__ == "__main__":
    main()
