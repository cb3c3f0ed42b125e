"""Both tabs in stock Dash, on the public API alone.

After `pip install .`, run `python examples/plain_dash.py`. Dash prints the address.
"""

from dash import ALL, Dash, Input, Output, dcc, html
from plotly.graph_objects import Figure

from best_estimates import compare, posterior

LAWYERS = {"Gary": (215, 15), "Jon": (32, 2), "Frank": (16, 1)}  # Cases won and lost.


def slider(label: str, id: str | dict[str, str], value: int, most: int) -> html.Fieldset:
    control = dcc.Slider(0, most, 1, value=value, id=id, marks=None, updatemode="drag")
    return html.Fieldset([html.Legend(label), control], style={"border": 0, "flex": "1 1 14rem"})


def graph(id: str) -> dcc.Graph:
    # Plotly's toolbar has a button that sends the chart to its cloud service.
    size = {"flex": "1 1 22rem", "minWidth": 0, "height": 340}
    return dcc.Graph(id=id, config={"displayModeBar": False}, responsive=True, style=size)


def row(*children: html.Fieldset | dcc.Graph) -> html.Div:
    return html.Div(list(children), style={"display": "flex", "flexWrap": "wrap"})


coin_tab = [
    html.P(id="estimate"),
    row(graph("curve")),
    row(slider("Heads", "heads", 3, 100), slider("Tails", "tails", 9, 100)),
]
records = [
    row(
        slider(f"{name} won", {"won": name}, won, 300),
        slider(f"{name} lost", {"lost": name}, lost, 50),
    )
    for name, (won, lost) in LAWYERS.items()
]
lawyers_tab = [row(graph("densities"), graph("cdfs")), *records, html.P(id="verdict")]

app = Dash(__name__, title="Best Estimates in plain Dash")
app.layout = html.Main(
    dcc.Tabs([dcc.Tab(coin_tab, label="Coin"), dcc.Tab(lawyers_tab, label="Lawyers")]),
    style={"maxWidth": "70rem", "margin": "auto", "fontFamily": "sans-serif"},
)


@app.callback(
    Output("curve", "figure"),
    Output("estimate", "children"),
    Input("heads", "value"),
    Input("tails", "value"),
)
def show_coin(heads: int, tails: int) -> tuple[Figure, str]:
    coin = posterior(heads, tails)
    low, high = coin.interval(0.95)
    return coin.figure(), f"Median {coin.median:.3f}, 95% interval {low:.3f} to {high:.3f}."


@app.callback(
    Output("densities", "figure"),
    Output("cdfs", "figure"),
    Output("verdict", "children"),
    Input({"won": ALL}, "value"),
    Input({"lost": ALL}, "value"),
)
def show_lawyers(wins: list[int], losses: list[int]) -> tuple[Figure, Figure, str]:
    counts = zip(LAWYERS, wins, losses, strict=True)
    result = compare({name: (won, won + lost) for name, won, lost in counts})
    if not result.chance_best:
        return Figure(), Figure(), result.verdict
    return result.figure(), result.cdf_figure(), result.verdict


if __name__ == "__main__":
    app.run()
