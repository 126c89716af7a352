"""A match or a season in each export format, and as DataFrames.

An export is made from the JSON alone, so it can hold no secret that the JSON does not. A recap is made from a replay.
pandas is slow to load, so it is imported only when it is needed.
"""

import json
from importlib import import_module
from typing import TYPE_CHECKING, Any

from hostkit.errors import UsageError
from hostkit.kit.words import listing, quoted

if TYPE_CHECKING:
    from pandas import DataFrame

    from hostkit.render.exports.recap import Recap

__all__ = ["FORMATS", "ledger_frame", "render_export", "render_recap", "standings_frame"]

FORMATS = ("json", "csv", "xlsx", "md", "bbcode", "html")
"""Each but JSON has a module here, `as_<format>`, with a function `render(data)`."""

_RECAP_FORMATS = ("html", "bbcode")


def render_export(data: dict[str, Any], format: str) -> str | bytes:
    """Bytes for xlsx. Any other format is text with no last newline, to be saved as UTF-8."""
    if format not in FORMATS:
        raise UsageError(f"There is no format {quoted(format)}. Use {listing(FORMATS, 'or')}.")
    if format == "json":
        return json.dumps(data, indent=2)
    rendered: str | bytes = import_module(f"{__name__}.as_{format}").render(data)
    return rendered


def render_recap(recap: "Recap", format: str) -> str:
    if format not in _RECAP_FORMATS:
        raise UsageError(f"A recap has no format {quoted(format)}. Use {listing(_RECAP_FORMATS, 'or')}.")
    rendered: str = import_module(f"{__name__}.as_{format}").render_recap(recap)
    return rendered


def standings_frame(data: dict[str, Any]) -> "DataFrame":
    """A row for each player, best first as far as that is known."""
    from hostkit.render.exports import frames

    return frames.standings(data)


def ledger_frame(data: dict[str, Any]) -> "DataFrame":
    """A row for each movement of garnets, oldest first."""
    from hostkit.render.exports import frames

    if "ledger" not in data:
        raise UsageError("The ledger is secret, so only a full export has it. Ask for one with full=True.")
    return frames.ledger(data)
