"""CSV: one table, which is the standings, with a season's chart as further columns."""

import re

from hostkit.render.exports import frames
from hostkit.render.exports.frames import Data

# Without it, Excel on Windows takes the file for the local code page.
_BYTE_ORDER_MARK = "\ufeff"
# Where the decimal sign is a comma, Excel starts a new cell at a semicolon.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\s"]*[=+\-@])')
_NUMBER_OR_TRUTH = re.compile(r"[$(.]?\d[\d\s.,:/%)e+-]*|true|false", re.IGNORECASE)


def render(data: Data) -> str:
    frame = frames.standings(data)
    if frames.is_season(data):
        frame = frame.join(frames.chart(data).drop(columns="player").add_prefix("Episode "))
    frame["player"] = frame["player"].map(_as_text)
    text = frame.rename(columns=frames.headers(data)).to_csv(index=False, lineterminator="\n", float_format="%.15g")
    return _BYTE_ORDER_MARK + text.removesuffix("\n")


def _as_text(name: str) -> str:
    """A name in a form that a spreadsheet reads as text.

    An apostrophe keeps a spreadsheet from running `=1+1`, or from turning `007` into 7.
    """
    return f"'{name}" if _NUMBER_OR_TRUTH.fullmatch(name) else _BEFORE_FORMULA.sub("'", name)
