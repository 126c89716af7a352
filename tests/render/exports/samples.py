"""A small match and season, and their exports read back as a reader would see them."""

import json
import re
from html.parser import HTMLParser
from io import BytesIO

import openpyxl
from markdown_it import MarkdownIt

from hostkit.render.exports import render_export
from hostkit.testing.memory import MemoryMatch

FOR_READERS = ("xlsx", "md", "bbcode", "html")


def match(through="end", full=False, points=(2.5, 7, -1), shown="each round"):
    """Ann, Bo and Cy score their `points` in the first of two rounds. Through round 0, nothing has started."""
    names = ("Ann", "Bo", "Cy")
    tabs = {
        "Players": "Player, Garnets\nAnn, 2\nBo, 0\nCy, 0",
        "Scores": [["Round", "Player", "Points"], *([1, *row] for row in zip(names, points, strict=True))],
        "Transfers": "Round, From, To, Garnets, Reason\n1, Ann, Cy, 1, a secret bribe",
    }
    played = MemoryMatch("scoresheet", tabs, {"title": "Match 1", "rounds": 2, "scores shown": shown})
    if through:
        played.play(through)
    return json.loads(played.export(full=full))


def season(champion="Bo", full=False):
    data = {
        "format": 1,
        "title": "Season 1",
        "players": {
            "Ann": {"garnets": 0, "out": 1, "place": 3},
            champion: {"garnets": 4, "out": None, "place": 1},
            "Cy": {"garnets": 9, "out": 2, "place": 2},
        },
        "champion": champion,
        "episodes": [
            {"episode": 1, "title": "Dice", "results": {"Ann": "eliminated", champion: "survived", "Cy": "token"}},
            {"episode": 2, "title": "Cards", "results": {champion: "won", "Cy": "eliminated"}},
        ],
        "chart": {
            "1": {"Ann": "Out", champion: "Survived", "Cy": "Token"},
            "2": {champion: "Champion", "Cy": "Finalist"},
        },
    }
    ledger = [{"episode": 0, "from": "Bank", "to": champion, "garnets": 4, "reason": champion}]
    return data | {"ledger": ledger} if full else data


def rows(data, format):
    """The rows of every table, as text, without blank cells at their ends."""
    exported = render_export(data, format)
    if format == "xlsx":
        book = openpyxl.load_workbook(BytesIO(exported), data_only=True)
        found = [list(map(_shown, row)) for sheet in book for row in sheet.values]
    elif format == "bbcode":
        plain = re.sub(r"\[/?(b|color[^]]*)]", "", exported)
        found = [re.findall(r"\[td](.*?)\[/td]", row) for row in re.findall(r"\[tr].*", plain)]
    else:
        found = _Tables(
            MarkdownIt("gfm-like", {"linkify": False}).render(exported) if format == "md" else exported
        ).rows
    unseen = "\u200b|^[\u26aa\U0001f534-\U0001f7e3] "
    trimmed = ("\t".join(re.sub(unseen, "", cell) for cell in row).rstrip("\t").split("\t") for row in found)
    return [row for row in trimmed if len(row) > 1]


def _shown(cell):
    return f"{cell:g}" if isinstance(cell, int | float) else cell or ""


class _Tables(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.rows, self._in_cell = [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag == "tr":
            self.rows.append([])
        elif tag in ("th", "td"):
            self.rows[-1].append("")
            self._in_cell = True

    def handle_endtag(self, tag):
        self._in_cell &= tag not in ("th", "td")

    def handle_data(self, text):
        if self._in_cell:
            self.rows[-1][-1] += text
