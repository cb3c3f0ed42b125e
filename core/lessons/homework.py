"""`lesson=homework`: checked questions to do alone. No step's picture answers a later one."""

from core.language import Message
from core.lessons.step import Lesson, Step

HOMEWORK = Lesson(
    Message("Homework"),
    (
        Step(
            "h=3&t=9&hide=all",
            Message("θ is this coin’s chance of heads. What does the curve say about it?"),
            ask="choice",
            choices=(
                Message("It is exactly 0.25"),
                Message("It is probably between 0.1 and 0.5"),
                Message("It changes from flip to flip"),
            ),
            right=2,
            hint=Message("A coin has one θ. The curve shows how well we know it."),
            note=Message("Area under the curve is probability, and most of it lies there."),
            then="hide=all&from=0.1&to=0.5",
        ),
        Step(
            "h=2&t=7",
            ask="mode",
            hint=Message(
                "The mode is the curve’s peak. It lies at the share of flips that were heads."
            ),
            varies=True,
        ),
        Step(
            "h=1&t=14",
            Message("The mean is the chance that the next flip is heads."),
            ask="mean",
            hint=Message("Add one imaginary head and one tail, then take the share of heads."),
            varies=True,
        ),
        Step(
            "h=9&t=1&guess=0.5&penalty=distance",
            ask="median",
            hint=Message(
                "The median has half the area on each side. Move the guess until it does."
            ),
            varies=True,
        ),
        Step(
            "h=1&t=20&hide=all",
            Message("Your loss is your squared error. Which estimate loses least?"),
            ask="choice",
            choices=(Message("The mode"), Message("The median"), Message("The mean")),
            right=3,
            hint=Message("A square makes a large error count for much more than a small one."),
            note=Message(
                "The long tail pulls the guess out to where the curve balances: the mean."
            ),
            # Some students are asked for the mean of these very counts, so it is not printed.
            then="guess=0.2&penalty=square&hide=all",
        ),
        Step(
            "h=5&t=8&guess=0.2&penalty=distance&hide=all&to=0.5",
            hint=Message("Move the guess to 0.5, and read the area."),
            ask="area",
            then="hide=all",
            varies=True,
        ),
        Step(
            "h=4&t=13&guess=0.2&penalty=distance&hide=all&level=90",
            hint=Message("A 90% interval leaves out 5% of the area on each side. Use the guess."),
            ask="high",
            then="hide=all",
            varies=True,
        ),
        Step(
            "h=3&t=9&pin=3,9&level=95&hide=all",
            Message("With ten times the data, how much narrower is the 95% interval?"),
            ask="choice",
            choices=(
                Message("About 3 times"),
                Message("About 10 times"),
                Message("About 100 times"),
            ),
            right=1,
            hint=Message("Give the coin ten times the heads and ten times the tails, and compare."),
            note=Message(
                "Only about three times: the width shrinks with the square root of the flips."
            ),
            then="h=30&t=90&hide=all",
            # Its checksum from when it showed the estimates. Stored answers hang on that.
            id="b83a5277",
        ),
        Step(
            "row=Ann:87/100&row=Bo:26/30&row=Cy:8/9&edit=0",
            Message("Each row is a lawyer’s wins, out of the cases tried."),
            hint=Message(
                "Add one imaginary success and one failure to each record, then compare the shares."
            ),
            ask="leader",
            varies=True,
            # In each of the tables that these replace, the highest share was also the answer.
            swaps=(
                (1, "row=Ann:9/10&row=Bo:104/120&row=Cy:25/30"),
                (2, "row=Ann:7/8&row=Bo:27/33&row=Cy:94/110"),
                (4, "row=Ann:29/35&row=Bo:11/12&row=Cy:115/130"),
            ),
        ),
        Step(
            "row=Dee:61/80&row=Eli:17/24&row=Flo:6/10&edit=0",
            Message("Each row is a lawyer’s wins, out of the cases tried."),
            hint=Message(
                "Draw 1,000 worlds, each with a possible true rate for every row. Read the tally."
            ),
            ask="chance",
            varies=True,
        ),
        Step(
            "tab=lawyers&edit=0",
            Message(
                "Under the uniform prior, Gary is the likeliest to be best. Classical methods use "
                "no prior. Who is the likeliest under them?"
            ),
            hint=Message("Whose record do an imaginary win and an imaginary loss pull down most?"),
            ask="choice",
            choices=("Gary", "Jon", "Frank"),
            right=3,
            note=Message(
                "The order reverses. The prior’s imaginary win and loss had pulled the shortest "
                "record furthest towards a half."
            ),
            then="method=confidence",
        ),
        Step(
            "h=4&t=1&next=2&count=2&event=exactly",
            ask="next",
            hint=Message(
                "The mean is the chance of the first head. Count that head, and the new mean is "
                "the chance of the second."
            ),
            note=Message("A first head makes a high θ likelier, and with it a second head."),
            # A lecture and a key show the curve too, and the fourth can ask for its median.
            then="hide=median,rule",
            varies=True,
        ),
    ),
    id="homework",
    tries=2,
)
