"""A link's picture and numbers as HTML with no script, which a saved notebook shows anywhere.

Plotly needs a script to draw, or a whole browser to make an image. So the lines go to SVG here.
"""

import base64
import html as markup
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Final

from core.api import figures
from core.engine import answer_for
from core.figures import style
from core.figures.plot import escaped, round_up
from core.language import Language
from core.numbers.decision import decide
from core.state.link import read_link
from core.state.view import View
from core.words.results import Result, headings
from core.words.rounding import as_typed

_WIDTH, _PLOT_HEIGHT, _LEFT, _RIGHT = 640, 220, 72, 604
_SAMPLE = 28
"""The length of a line in the legend."""
_RESULTS: Final = ("share", "expected", "interval", "chance")
_MOST_ROWS = 40

Scale = Callable[[float], float]


def html(link: str) -> str:
    answer = answer_for(link)
    view, _ = read_link(answer["link"])
    said = [view.title, view.question, *(each["message"] for each in answer["problems"])]
    said.append(answer["summary"] if view.tab == "coin" else answer["announcement"])
    words = "".join(f"<p>{escaped(text)}</p>" for text in said if text)
    words += "" if view.tab == "coin" else _table(view, answer["table"]["rows"])
    if view.tab == "coin":
        figure = figures.one_rate(view)
    elif decide(view):
        figure = figures.several_rates(view)
    else:
        return words
    # GitHub and an untrusted notebook both strip an <svg>, and both keep an <img>.
    image = base64.b64encode(_svg(figure, view.say).encode()).decode()
    alt = markup.escape(_one_line(figure["layout"]["xaxis"]["title"]["text"]), quote=True)
    return f'<img src="data:image/svg+xml;base64,{image}" alt="{alt}">{words}'


def _table(view: View, rows: list[Result]) -> str:
    def line(tag: str, cells: Iterable[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escaped(cell)}</{tag}>' for cell in cells)}</tr>"

    titles, number = headings(view), view.say.number
    lines = [line("th", (titles[name] for name in ("name", "wins", "trials", *_RESULTS)))]
    for (_, wins, trials), row in zip(view.records[:_MOST_ROWS], rows, strict=False):
        cells = row["label"], number(wins), number(trials), *(row[name] for name in _RESULTS)
        lines.append(line("td", cells))
    return f"<table>{''.join(lines)}{line('td', '…') * (len(rows) > _MOST_ROWS)}</table>"


def _svg(figure: style.Figure, say: Language) -> str:
    """Of a figure from core/api/figures.py, whose texts are escaped already."""
    layout, legend = figure["layout"], figures.in_legend(figure)
    top = layout["margin"]["t"] + 4
    foot = top + _PLOT_HEIGHT
    x, y = _scale(layout["xaxis"], _LEFT, _RIGHT), _scale(layout["yaxis"], foot, top)
    parts = []
    for value, text in _ticks(layout["yaxis"], say):
        parts.append(_path(f"M{_LEFT},{y(value)}H{_RIGHT}", style.Pen(style.GRID, 1).line()))
        parts.append(_text(text, _LEFT - 6, y(value) + 5, "end"))
    parts += [_text(text, x(at), foot + style.LINE) for at, text in _ticks(layout["xaxis"], say)]
    parts.append(_path(f"M{_LEFT},{foot}H{_RIGHT}", style.Pen(style.MUTED, 1).line()))
    curves = "".join(_curve(trace, x, y) for trace in figure["data"] if "line" in trace)
    room = f"0 {top} {_WIDTH} {_PLOT_HEIGHT + 2}"
    parts.append(f'<svg y="{top}" height="{_PLOT_HEIGHT + 2}" viewBox="{room}">{curves}</svg>')
    flags = {note["name"]: note for note in layout["annotations"]}
    for shape in (each for each in layout["shapes"] if each["type"] == "line"):
        flag = flags.get(shape["name"])
        level = top - (flag["yshift"] if flag else 0)
        start, end = foot, level - style.FONT_SIZE if flag else foot - shape["y1"] * _PLOT_HEIGHT
        if shape.get("ysizemode") == "pixel":
            start = end = foot - shape["y0"]
        parts.append(_path(f"M{x(shape['x0'])},{start}L{x(shape['x1'])},{end}", shape["line"]))
        if flag:
            side, gap = ("start", 4) if flag["xanchor"] == "left" else ("end", -4)
            place = x(flag["x"]) + gap, level - 4
            parts.append(_text(flag["text"], *place, side, flag["font"]["color"]))
    below = foot + 2 * style.LINE + 2
    parts.append(_text(layout["xaxis"]["title"]["text"], (_LEFT + _RIGHT) / 2, below))
    upright = _text(layout["yaxis"]["title"]["text"], -(top + foot) / 2, style.FONT_SIZE)
    parts.append(f'<g transform="rotate(-90)">{upright}</g>')
    for mark in legend:
        below += style.LINE
        parts.append(_path(f"M{_LEFT},{below - 5}h{_SAMPLE}", mark["line"]))
        parts.append(_text(mark["name"], _LEFT + _SAMPLE + 6, below, "start"))
    height = below + style.LINE // 2
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
        f'viewBox="0 0 {_WIDTH} {height}" font-family="{style.FONT}" font-size="{style.FONT_SIZE}">'
        f'<rect width="100%" height="100%" fill="{style.PAPER}"/>{"".join(parts)}</svg>'
    )


def _scale(axis: style.Mark, start: float, end: float) -> Scale:
    low, high = axis["range"]
    return lambda value: round(float(start + (value - low) / (high - low) * (end - start)), 1)


def _ticks(axis: style.Mark, say: Language) -> Iterator[tuple[float, str]]:
    if "tickvals" in axis:
        yield from zip(axis["tickvals"], axis["ticktext"], strict=True)
        return
    low, high = map(as_typed, axis["range"])
    step = as_typed(round_up(float(high - low) / 5))
    for count in range(math.ceil(low / step), math.floor(high / step) + 1):
        yield float(count * step), say.number(count * step)


def _curve(trace: style.Mark, x: Scale, y: Scale) -> str:
    steps, verb = [], "M"
    for across, up in zip(trace["x"], trace["y"], strict=True):
        if up is not None:
            steps.append(f"{verb}{x(across)},{y(up)}")
        verb = "M" if up is None else "L"
    line = "".join(steps)
    if "fill" not in trace:
        return _path(line, trace["line"])
    area = line + (f"V{y(0)}H{x(trace['x'][0])}" if trace["fill"] == "tozeroy" else "")
    fill = f'<path d="{area}Z" fill="{trace["fillcolor"]}" opacity="{trace.get("opacity", 1)}"/>'
    return fill + (_path(line, trace["line"]) if trace["line"]["width"] else "")


def _path(steps: str, line: style.Mark) -> str:
    dashes = line["dash"].replace("solid", "none")
    pen = f'stroke="{line["color"]}" stroke-width="{line["width"]}" stroke-dasharray="{dashes}"'
    return f'<path d="{steps}" fill="none" {pen}/>'


def _text(text: str, x: float, y: float, anchor: str = "middle", colour: str = style.MUTED) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{_one_line(text)}</text>'


def _one_line(text: str) -> str:
    return text.replace("<br>", " ")
