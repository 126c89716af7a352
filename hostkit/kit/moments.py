"""Dates and times as people type them. One that could be read in two ways is not read."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_YEARS = range(2000, 2100)
_LONGEST = 80

_CLOCK = re.compile(
    r"(?<![\d:+./-])(?P<hour>\d\d?)(?:[:h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m))"
    r"(?: ?(?P<half>[ap])\.?m\.?)?"
    r"(?: ?(?P<zone>z\b|(?:utc|gmt)?(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?|utc|gmt))?(?![\w:])"
)
_DISCORD = re.compile(r"<t:(\d{9,10})(?::[a-z])?>")
# A spreadsheet's date, in a cell that has lost its format: days since the last day but one of 1899.
_SERIAL = re.compile(r"[3-7]\d{4}\.\d+")


class NoMoment(ValueError):
    """The message is a hint for whoever typed it, or empty."""


def read_moment(text: str) -> datetime:
    """Naive, unless the text names UTC or an offset."""
    text = re.sub(r"(?<=\d)t(?=\d)", " ", text.casefold()) if len(text) <= _LONGEST else ""
    if stamp := _DISCORD.fullmatch(text):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    if _SERIAL.fullmatch(text):
        return datetime(1899, 12, 30) + timedelta(seconds=round(float(text) * 86_400))
    clock = _CLOCK.search(text)
    if clock is None:
        raise NoMoment("")
    try:
        return datetime.combine(_date(f"{text[: clock.start()]} {text[clock.end() :]}"), _time(clock))
    except NoMoment:
        raise
    except ValueError:
        raise NoMoment("There is no such date or time. ") from None


def _time(clock: re.Match[str]) -> time:
    hour = int(clock["hour"])
    if clock["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + 12 * (clock["half"] == "p")
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    zone = timezone(-offset if clock["sign"] == "-" else offset) if clock["zone"] else None
    return time(hour, int(clock["minute"] or 0), int(clock["second"] or 0), tzinfo=zone)


def _date(text: str) -> date:
    words = [word for word in re.split(r"[ ,./@-]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)) if word]
    numbers = [word for word in words if word.isascii() and word.isdigit()]
    names = [word for word in words if word not in numbers and word not in ("at", "of", "on")]
    months, weekdays = _named(names, _MONTHS), _named(names, _WEEKDAYS)
    if len(months) + len(weekdays) != len(names) or len(months) + len(numbers) != 3 or len(months) > 1:
        raise NoMoment("")
    if len(numbers[0]) == 4:
        year, *rest = map(int, numbers)
    else:
        *rest, year = map(int, numbers)
        year += 2000 * (len(numbers[-1]) == 2)
    if year not in _YEARS:
        raise NoMoment("Check the year. ")
    month, day = (months[0] + 1, rest[0]) if months else rest if len(numbers[0]) == 4 else _month_and_day(*rest)
    found = date(year, month, day)
    if any(weekday != found.weekday() for weekday in weekdays):
        raise NoMoment(f"That date is a {_WEEKDAYS[found.weekday()].capitalize()}. ")
    return found


def _named(words: list[str], names: tuple[str, ...]) -> list[int]:
    return [index for word in words for index, name in enumerate(names) if len(word) >= 3 and name.startswith(word)]


def _month_and_day(first: int, second: int) -> tuple[int, int]:
    if first != second and 1 <= first <= 12 and 1 <= second <= 12:
        one, other = (f"{day} {_MONTHS[month - 1].capitalize()}" for day, month in ((first, second), (second, first)))
        raise NoMoment(f"That could be {one} or {other}. ")
    return min(first, second), max(first, second)
