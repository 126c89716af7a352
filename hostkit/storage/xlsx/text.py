"""Text as xlsx stores it: escaped, in runs of formatting, and measured in UTF-16 units."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def unescape(text: str) -> str:
    """Decode each `_xHHHH_`. An emoji comes as two of them, which make one character."""
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def protect_escapes(text: str) -> str:
    """Spell text so that what only looks like an `_xHHHH_` is read back as it is."""
    return _LOOKS_ESCAPED.sub("_x005F_", text) if "_x" in text else text


def shorten(text: str, limit: int) -> str:
    """The start of the text that fits one of Excel's limits, in which an emoji counts twice."""
    if 2 * len(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * limit].decode("utf-16-le", "ignore")


def is_struck(font: Element) -> bool:
    """Whether a cell's font, or the properties of a run, have strikethrough."""
    strike = font.find("{*}strike")
    return strike is not None and strike.get("val") not in ("0", "false")


@lru_cache(maxsize=16)
def struck_styles(styles: Element) -> frozenset[int]:
    """The cell styles whose font has strikethrough."""
    fonts = {str(index) for index, font in enumerate(styles.iterfind("{*}fonts/*")) if is_struck(font)}
    return frozenset(index for index, xf in enumerate(styles.iterfind("{*}cellXfs/*")) if xf.get("fontId") in fonts)


def text_runs(item: Element, cell_is_struck: bool) -> list[tuple[str, bool]]:
    """Each run of a string, and whether it is struck. A run with no properties of its own has the cell's font."""
    runs = [(unescape(item.findtext("{*}t", "")), cell_is_struck)]
    for run in item.iterfind("{*}r"):
        font = run.find("{*}rPr")
        runs.append((unescape(run.findtext("{*}t", "")), cell_is_struck if font is None else is_struck(font)))
    return runs
