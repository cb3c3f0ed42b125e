"""What a screen reader says, in order, to someone who has only a keyboard."""

from fnmatch import fnmatchcase

from tests.browser.driving import button, slider, wait_for_answer, with_tools
from tests.browser.hearing import listen

LONGEST = 160


def keyboard_user(page):
    """Gives a function that presses a key on a control, and checks all that is then said."""
    coming = set()
    page.on("request", lambda request: coming.add(request))
    for end in ("requestfinished", "requestfailed"):
        page.on(end, lambda request: coming.discard(request))
    heard = listen(page)

    def press(control, key, *patterns):
        control.focus()
        # A key that outruns a slider's frames is heard twice: its value, then its result.
        wait_for_answer(page)
        while coming:
            wait_for_answer(page)
        heard()
        page.keyboard.press(key)
        said = heard()
        assert len(said) == len(patterns), said
        assert all(map(fnmatchcase, said, patterns)), said
        assert all(len(each) <= LONGEST for each in said), said

    return press


def test_the_counts_and_the_game(served):
    page = served()
    press = keyboard_user(page)
    # The median of Beta(5, 10), by SciPy.
    press(slider(page), "ArrowRight", "value: 4 heads*0.326")
    press(button(page, "Undo"), "Enter", "polite: 3 heads, 9 tails*median 0.275*")
    press(button(page, "More"), "Enter", "heading, More*")
    press(button(page, "PNG"), "Escape", "button, More*")
    press(button(page, "Which is best?"), "Enter", "heading, *which guess*", "polite: *distance*")
    guess = slider(page, "Guess")
    press(guess, "Home", "value: 0:*0.286")  # From 0, the expected distance is the mean.
    press(button(page, "Square"), "Enter", "polite: *square*0.0952*")  # 4·5 / (14·15)
    press(button(page, "Lock in"), "Enter", "button, Draw a coin*", "polite: *mean*0.286*")
    press(button(page, "Draw a coin"), "Enter", "polite: *θ = 0.*you lose*average*")
    press(button(page, "Draw 1,000"), "Enter", "polite: *average*")


def test_the_lawyers_drags(served):
    page = served("tab=lawyers&at=0.9")
    press = keyboard_user(page)
    press(slider(page, "Threshold"), "ArrowRight", "value: 0.90*Gary*%*")
    button(page, "Change a record").click()
    length = slider(page, "Record length")
    for trials in (34, 51, 68, 85):
        press(length, "ArrowRight", f"value: {trials} trials*Frank*%")
    press(length, "ArrowRight", "value: 102 trials*Hire Frank*")
    press(button(with_tools(page), "Reset"), "Enter", "polite: Hire Gary*38.4%*")
    press(slider(page, "Won"), "ArrowRight", "value: 17*Frank*%")
    press(slider(page, "Lost"), "ArrowLeft", "value: 0*Hire Frank*")
    button(page, "Draw worlds").click()
    press(button(page, "Draw one world"), "Enter", "polite: World 1:*comes first*")
    press(button(page, "Draw 10"), "Enter", "polite: World 11:*")
