"""Text copied from Discord, in which a name and a time stand over each message or, in compact mode, before it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from hostkit.errors import UsageError
from hostkit.kit import Player, Roster
from hostkit.kit.moments import UnreadableTime
from hostkit.kit.words import quoted, tidy
from hostkit.parsing.when import read_when

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_LONG_DATE = rf"(?:[a-z]+day,? )?(?:{_MONTH} \d\d?,? \d{{4}}|\d\d? {_MONTH},? \d{{4}})"
_SHORT_DATE = r"\d{1,4}[./-]\d\d?[./-]\d{2,4}"
_DAY = rf"today|yesterday|(?:last )?(?:mon|tues|wednes|thurs|fri|satur|sun)day|{_SHORT_DATE}|{_LONG_DATE}"
_CLOCK = r"(?P<clock>\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?)"
_STAMP = rf"(?:(?P<day>{_DAY}),? (?:at )?)?{_CLOCK}"

_HEADERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\[ ?{_STAMP} ?\] ?(?:(?P<name>[^:]{{1,80}}?) ?:(?: (?P<words>.*))?|(?P<rest>.*))",
        rf"(?P<name>.{{0,120}}?) ?(?:[\u2014\u2013]|(?<![^ ])-) ?{_STAMP}",
        rf"(?P<name>.{{0,80}}?) ?(?P<day>today|yesterday) at {_CLOCK}",
        rf"(?P<name>)(?P<day>{_SHORT_DATE}),? {_CLOCK}",
    )
]
_DIVIDER = re.compile(_LONG_DATE, re.IGNORECASE)
_BADGE = re.compile(r"(?:APP|BOT|OP|NEW|Role icon,.*|\[\w{1,4}\],?)?")
_AFTER_NAME = re.compile(r"(?: ?(?:Role icon,.*|\[\w{1,4}\],?|APP|BOT|OP))+$")
_EDITED = re.compile(r" ?\(edited\)$")
_RECENT = timedelta(days=13)
"""Two readings of a date such as 03/04 lie at least 27 days apart, so only one can be this near."""


@dataclass
class Copied:
    """One message, or several that Discord has shown under one heading."""

    name: str
    day: str
    """As it is written. Empty if Discord gave only the time."""
    clock: str
    lines: list[str] = field(default_factory=list)

    @property
    def bare_name(self) -> str:
        """The name without any badge or server tag after it."""
        return _AFTER_NAME.sub("", self.name)

    def author(self, roster: Roster) -> Player | None:
        """The player who wrote the message, if any."""
        return roster.find(self.name) or roster.find(self.bare_name)

    def sent(self, now: datetime, zone: ZoneInfo) -> datetime:
        stamp = f"{self.day.casefold().removeprefix('last ')} {self.clock}".strip()
        try:
            return read_when(_with_certain_date(stamp, now.astimezone(zone).date()), now, zone, "back")
        except UnreadableTime as hint:
            raise UsageError(
                f"Nothing was added, since the time {quoted(stamp)} is not certain. {hint}"
                "Retype it in the text, such as 2026-03-02 21:14."
            ) from None


def split_transcript(text: str) -> tuple[list[str], list[Copied]]:
    """The lines that come before any name and time, and then the messages."""
    opening: list[str] = []
    messages: list[Copied] = []
    day = ""
    for line in map(tidy, text.splitlines()):
        above = messages[-1].lines if messages else opening
        found = next(filter(None, (header.fullmatch(line) for header in _HEADERS)), None)
        if _DIVIDER.fullmatch(line):
            day = line
        elif found is None:
            above.append(_EDITED.sub("", line))
        else:
            parts, last = found.groupdict(default=""), messages[-1] if messages else None
            if line.startswith("[") and "rest" in parts and not parts["name"]:
                # A further message under the same heading has only its time.
                name, same_day = (last.name, last.day) if last else ("", "")
            else:
                name, same_day = parts["name"], ""
                name = _take_name(above) if _BADGE.fullmatch(name) else name
            words = _EDITED.sub("", parts.get("words") or parts.get("rest", ""))
            messages.append(Copied(name, parts["day"] or same_day or day, parts["clock"], [words]))
    for message in messages:
        message.lines = [line for line in message.lines if line and line != "NEW"]
    return [line for line in opening if line], messages


def _take_name(above: list[str]) -> str:
    """Remove and return the name that stands on a line of its own over a time, with any badges between."""
    while above and _BADGE.fullmatch(above[-1]):
        above.pop()
    return above.pop() if above else ""


def _with_certain_date(stamp: str, today: date) -> str:
    """A time stamp, with its date in a spelling that has one meaning.

    Discord writes the day or the month first, by its language. The order that gives a recent date is meant.
    """
    if found := re.fullmatch(r"(\d\d?)[./-](\d\d?)[./-](\d{4}|\d\d) (.*)", stamp):
        recent = {day for day in _both_orders(*found.groups()[:3]) if abs(today - day) <= _RECENT}
        if recent:
            return f"{recent.pop()} {found[4]}"
    return stamp


def _both_orders(first: str, second: str, year: str) -> Iterator[date]:
    for month, day in ((first, second), (second, first)):
        with suppress(ValueError):
            yield date(2000 + int(year) % 100, int(month), int(day))
