"""The URL of a sheet, and the id within it."""

import re

from hostkit.errors import BookError

# `/d/e/` starts the link of a published copy, which does not name the sheet itself.
_SHEET = re.compile(r"https?://docs\.google\.com/(?:a/[^/]+/)?spreadsheets/(?:u/\d+/)?d/(?!e/)([\w-]+)", re.I | re.A)


def sheet_id(url: str) -> str:
    if found := _SHEET.match(url):
        return found[1]
    raise BookError(
        f"{url} is not the link of a Google Sheet. Open the sheet in your browser, and copy the link in the address "
        "bar, which starts with https://docs.google.com/spreadsheets/d/. Put it in double quotes."
    )


def sheet_url(id: str) -> str:
    return f"https://docs.google.com/spreadsheets/d/{id}"
