"""Best Estimates. Run `python app.py`, or serve `app:server` (WSGI) or `app:asgi`."""

from dash import Input, Output, dcc, html

from components import page
from core import engine
from core.protocol import Reply
from delivery import command
from delivery.fair_share import FairShare
from delivery.prerendered_dash import PrerenderedDash
from delivery.second_core import SecondCore
from delivery.whole_requests import whole_requests

app = PrerenderedDash(__name__)
app.layout = html.Div(
    [
        page.layout(),
        dcc.Store(id="request"),
        dcc.Store(id="answer"),
        # The current link's query, for any callback that you add.
        dcc.Store(id="view"),
    ]
)
fair_share = FairShare(engine.answer)


@app.callback(Output("answer", "data"), Input("request", "data"), prevent_initial_call=True)
def answer(request: object) -> Reply:
    return fair_share.answer(request)


server = app.server
asgi = whole_requests(server)


def main() -> None:
    # Answers must not wait behind this work. Other servers spread it over workers of their own.
    fair_share.second_engine = SecondCore().answer
    command.run(app, asgi)


if __name__ == "__main__":
    main()
