import csv

import numpy as np
import pytest
from scipy import stats

from core.engine import answer, frames_for
from core.numbers.game import drawn_coins
from core.numbers.posterior import Beta


def shown(query):
    return answer({"link": query})


def column(query, place):
    return {player: row["losses"][place] for player, row in shown(query)["scoreboard"].items()}


def table(query):
    text = answer({"link": query, "download": "numbers"})["file"]["text"]
    return dict(csv.reader(text.splitlines()))


@pytest.mark.parametrize(
    ("query", "losses", "winner"),
    [
        ("guess=0.4&penalty=miss", "0.963 0.933 0.934 0.935", "mode"),
        ("guess=0.4&penalty=distance", "0.139 0.0959 0.0938 0.0941", "median"),
        ("guess=0.4&penalty=square", "0.0267 0.0149 0.0137 0.0136", "mean"),
        ("h=1&t=20&guess=0.15&penalty=square", "0.00728 0.00486 0.00345 0.00331", "mean"),
    ],
)
def test_each_estimate_wins_under_its_own_penalty(query, losses, winner):
    board = shown(query)["scoreboard"]
    assert " ".join(column(query, 1).values()) == losses
    assert [player for player in board if board[player]["leads"][1]] == [winner]
    assert shown(query)["texts"]["advice"].startswith(f"The {winner} wins")


def test_the_rivals_wait_until_the_winner_is_revealed():
    assert column("guess=0.4&hide=median", 1) == {"you": "0.139"}
    assert len(column("guess=0.4&hide=mode,mean,rule", 1)) == 4


@pytest.mark.parametrize(
    ("counts", "reason"),
    [
        ("h=0&t=10", "hangs over 0, where it catches nothing. Slide it inside: 0.010"),
        ("h=10&t=0", "hangs over 1, where it catches nothing. Slide it inside: 0.990"),
        ("h=0&t=0", "flat"),
        ("h=0&t=0&prior=jeffreys", "Slide it inside: 0.010"),
        ("h=6&t=6", "A tie"),
        ("h=6&t=7", "The mode wins"),
        ("h=1000000&t=3000000", "every estimate wins"),
        ("h=0&t=1000000", "every estimate wins"),
    ],
)
def test_all_or_nothing_at_the_edges(counts, reason):
    assert reason in shown(f"{counts}&guess=0.5&penalty=miss")["texts"]["advice"]


def test_at_0_and_10_the_scoreboard_names_the_same_answer_as_the_words():
    board = shown("h=0&t=10&guess=0.5&penalty=miss")["scoreboard"]
    # 0.99¹¹ for half a window, and 0.98¹¹ for a whole one.
    assert (board["mode"]["losses"][1], board["best"]["losses"][1]) == ("0.895", "0.801")
    assert [player for player in board if board[player]["leads"][1]] == ["best"]


def test_a_loss_is_never_passed_off_as_0_or_1():
    sure = "h=1000000000&t=1000000000&guess=0.9"
    assert set(column(f"{sure}&penalty=miss", 1).values()) == {">0.999", "<0.001"}
    # The variance, 1 / (4 × 2,000,000,003).
    assert column(f"{sure}&penalty=square", 1)["mean"] == "1.25e−10"


def test_the_losses_in_one_table_are_written_alike():
    for heads in (3, 300, 3000, 9000, 30_000, 10**9):
        board = shown(f"h={heads}&t={3 * heads}&guess=0.245&penalty=square&coins=3")["scoreboard"]
        assert len({"e" in loss for row in board.values() for loss in row["losses"]}) == 1


def test_only_the_winner_leads_where_the_losses_are_printed_alike():
    board = shown("prior=8,4&h=6&t=3&guess=0.66&penalty=square")["scoreboard"]
    assert board["median"]["losses"] == board["mean"]["losses"]
    assert [player for player in board if board[player]["leads"][1]] == ["mean"]


def test_the_bars_are_the_excess_over_the_best():
    bars = {name: row["bar"] for name, row in shown("guess=0.4")["scoreboard"].items()}
    assert (bars["median"], bars["you"]) == (0, 1)
    excess = (0.094127 - 0.093771) / (0.095893 - 0.093771)
    assert bars["mode"] > 0.5
    assert bars["mean"] / bars["mode"] == pytest.approx(excess, abs=0.001)


def test_the_guess_s_frames_hold_each_stop_s_loss_and_its_own():
    stops = frames_for("guess=0.4123", ["guess"])["guess"]["stops"]
    losses = {stop["text"]: stop["frame"]["guess"]["longRun"] for stop in stops}
    assert len(losses) == 202
    expected = {"miss": 1 - 0.036900, "distance": 0.138997, "square": 0.026667}
    assert losses["0.4"] == pytest.approx(expected, abs=1e-6)
    distance = stats.beta(4, 10).expect(lambda x: abs(x - 0.4123))
    assert losses["0.4123"]["distance"] == pytest.approx(distance, abs=1e-6)


@pytest.mark.parametrize("shapes", [(4, 10), (0.5, 0.5), (1, 1e9), (1e9, 1e9)])
def test_draws_follow_the_curve_and_more_keep_the_earlier_ones(shapes):
    drawn = drawn_coins(Beta(*shapes), 1, 10_000)
    assert stats.kstest(drawn, stats.beta(*shapes).cdf).pvalue > 0.01
    assert list(drawn_coins(Beta(*shapes), 1, 11)) == list(drawn[:11])
    assert list(drawn_coins(Beta(*shapes), 2, 11)) != list(drawn[:11])


def test_luck_is_named_just_when_it_has_won():
    lucky = 0
    for seed in range(40):
        drawn = drawn_coins(Beta(4, 10), seed, 100)
        mode, median, mean = (np.abs(drawn - each).mean() for each in (1 / 4, 0.275276, 2 / 7))
        said = shown(f"guess=0.9&coins=100&seed={seed}")["texts"]["luck"]
        if abs(median - min(mode, mean)) > 0.001 or said:
            assert bool(said) == (median > min(mode, mean))
        lucky += bool(said)
    assert 10 < lucky < 32


def test_a_mystery_coin_keeps_its_secret_and_its_earlier_flips():
    ten, more = (shown(f"mystery=7&flips={flips}&guess=0.5")["preview"] for flips in (10, 110))
    assert (sum(ten["counts"]), ten["truth"]) == (10, None)
    assert all(a <= b for a, b in zip(ten["counts"], more["counts"], strict=True))


def test_the_truth_scores_the_guess():
    revealed = shown("mystery=3&flips=20&truth=1&guess=0.5&penalty=square")
    assert "true value 0.920, so you lose 0.176" in revealed["summary"]  # 0.42²
    assert revealed["scoreboard"]["you"]["losses"][0] == "0.176"


def test_the_slide_and_the_csv_carry_the_penalty_and_the_result():
    query = "title=Ward 3 (made-up data)&guess=0.4&penalty=square&coins=1000"
    slide, cells = answer({"link": query, "download": "coin"})["file"], table(query)
    assert slide["title"] == "Square: in the long run you lose 0.0267, and the mean 0.0136"
    assert slide["subtitle"].startswith("Ward 3 (made-up data)")
    assert f"1,000 draws: you lost {column(query, 0)['you']}" in slide["subtitle"]
    assert (cells["title"], cells["penalty"]) == ("Ward 3 (made-up data)", "Square")
    assert float(cells["long-run loss: mean"]) == pytest.approx(0.013605, abs=1e-6)
    assert float(cells["average loss: you"]) == pytest.approx(0.026667, rel=0.1)


def test_the_csv_has_the_pinned_curve_and_only_the_estimates_on_show():
    cells = table("h=30&t=90&pin=3,9&level=95&hide=median,rule")
    assert {"mode", "median", "mean", "rule of +2/+2"} & cells.keys() == {"mode", "mean"}
    assert (cells["pinned: heads"], float(cells["pinned: posterior b"])) == ("3", 10)
    assert float(cells["pinned: interval to"]) == pytest.approx(0.53813, abs=1e-5)
