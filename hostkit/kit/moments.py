"""Dates and times as people type them. One that could be read in two ways is not read."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo

from hostkit.kit.words import half_width, quoted

NO_HOUR = "That date has no time of day. "
_TWO_TIMES = "That looks like two times, and only one is wanted. "

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_YEARS = range(2000, 2100)
_LONGEST = 80

CLOCK = re.compile(
    r"(?<![\d:+./-])(?P<hour>\d\d?)(?:[:h](?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m))"
    r"(?: ?(?P<half>[ap])\.?m\.?)?"
    r"(?: ?(?P<zone>z\b|(?:utc|gmt)?(?P<sign>[+-])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?|utc|gmt))?(?![\w:])"
)
_DISCORD = re.compile(r"<t:(\d{9,10})(?::[a-z])?>")
# A spreadsheet's date, in a cell that has lost its format: days since the last day but one of 1899.
_SERIAL = re.compile(r"[3-7]\d{4}\.\d+")
_EAST_ASIAN_DATE = re.compile(r"(\d{4}) ?[\u5e74\ub144] ?(\d\d?) ?[\u6708\uc6d4] ?(\d\d?) ?[\u65e5\uc77c]")
_TIME_RANGE = re.compile(r"(?:\d:\d\d|[\d ][ap]m) ?(?:[-~\u2013\u2014]|to|until) ?\d|\d(?:-| to )\d\d? ?[ap]m")
_ZONE_NAME = re.compile(r"[ (]+([a-z]{1,4}t|msk|wib|eastern|central|mountain|pacific|[a-z]+/[a-z_/]+)\b")


class UnreadableTime(ValueError):
    """The text is not one certain time. The message is a hint for whoever typed it, or empty."""


def read_moment(text: str) -> datetime:
    """A date and a time of day. It is naive, unless the text names UTC or an offset."""
    text = normalize(text)
    if stamp := _DISCORD.fullmatch(text):
        return datetime.fromtimestamp(int(stamp[1]), UTC)
    if _SERIAL.fullmatch(text):
        return datetime(1899, 12, 30) + timedelta(seconds=round(float(text) * 86_400))
    text = _EAST_ASIAN_DATE.sub(r"\1-\2-\3 ", re.sub(r"(?<=\d)t(?=\d)", " ", text))
    clock = CLOCK.search(text)
    try:
        if clock is None:
            _read_date(text)
            raise UnreadableTime(NO_HOUR)
        refuse_zone_name(clock)
        return datetime.combine(_read_date(without_clock(clock)), read_clock(clock))
    except UnreadableTime as error:
        raise UnreadableTime(str(error) or (_TWO_TIMES if _TIME_RANGE.search(text) else "")) from None
    except ValueError:
        raise UnreadableTime("There is no such date or time. ") from None


def require_certain(text: str, moment: datetime, zone: tzinfo) -> None:
    """Raise `UnreadableTime` if the text, which reads as this moment, could mean another in this zone.

    It is apart from `read_moment` since the journal may hold such times, and they must stay readable.
    """
    if moment.tzinfo is None:
        _refuse_clock_change(moment, zone)
    elif moment.utcoffset() != moment.astimezone(zone).utcoffset() and _may_be_a_range(normalize(text)):
        raise UnreadableTime(f"{_TWO_TIMES}If the second is an offset, put UTC before its minus sign. ")
    elif not timedelta(hours=-12) <= (moment.utcoffset() or timedelta()) <= timedelta(hours=14):
        raise UnreadableTime("No time zone has that offset. ")


def normalize(text: str) -> str:
    """The text in lower case and half-width characters, or nothing if it is too long to be a time."""
    return half_width(text).casefold() if len(text) <= _LONGEST else ""


def without_clock(clock: re.Match[str]) -> str:
    """The text around a time of day."""
    return f"{clock.string[: clock.start()]} {clock.string[clock.end() :]}"


def refuse_zone_name(clock: re.Match[str]) -> None:
    """Raise `UnreadableTime` if a zone's name follows the time of day. Many names stand for several offsets."""
    name = _ZONE_NAME.match(clock.string, clock.end())
    if name and name[1] not in ("at", "last", "next") and not find_names([name[1]], _MONTHS + WEEKDAYS):
        raise UnreadableTime(
            f"The trouble is the time zone {quoted(name[1].upper())}. Leave it out if it is the match's own, "
            "or put its offset in its place, such as UTC-5. "
        )


def _refuse_clock_change(moment: datetime, zone: tzinfo) -> None:
    before, after = (moment.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if before.timestamp() > after.timestamp():
        raise UnreadableTime(f"The clocks go forward that day in {zone}, and skip {moment:%H:%M}. ")
    if before.timestamp() < after.timestamp():
        first, second = (f"UTC{each.isoformat()[-6:]}" for each in (before, after))
        raise UnreadableTime(
            f"The clocks go back that day in {zone}, so {moment:%H:%M} comes twice. "
            f"Put {first} after it for the first, or {second} for the second. "
        )


def _may_be_a_range(text: str) -> bool:
    """Whether what reads as an offset may be the end of a span, as in `09:00-11:00` or `9:00-5:00`."""
    clock = CLOCK.search(text)
    if clock is None or not (clock["zone"] or "").startswith("-"):
        return False
    # Only a program writes seconds, a T before the hour, or -0500.
    if clock["second"] or text[: clock.start()].endswith("t") or re.fullmatch(r"-\d{4}", clock["zone"]):
        return False
    start, end = (int(clock["hour"]), clock["minute"] or ""), (int(clock["hours"]), clock["minutes"] or "")
    # Hardly anyone lives less than three hours behind UTC, but an evening often ends at 01:00.
    return end > start or end[0] < 3 or len(clock["hours"]) == 1


def read_clock(clock: re.Match[str]) -> time:
    """The time of day that `CLOCK` has matched, or `ValueError`."""
    hour = int(clock["hour"])
    if clock["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + 12 * (clock["half"] == "p")
    offset = timedelta(hours=int(clock["hours"] or 0), minutes=int(clock["minutes"] or 0))
    zone = timezone(-offset if clock["sign"] == "-" else offset) if clock["zone"] else None
    return time(hour, int(clock["minute"] or 0), int(clock["second"] or 0), tzinfo=zone)


def _read_date(text: str) -> date:
    """A year, a month and a day in any usual order, perhaps with their weekday."""
    words = [word for word in re.split(r"[ ,./@-]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)) if word]
    numbers = [word for word in words if word.isascii() and word.isdigit()]
    names = [word for word in words if word not in numbers and word not in ("at", "of", "on")]
    months, weekdays = find_names(names, _MONTHS), find_names(names, WEEKDAYS)
    if len(months) + len(weekdays) != len(names) or len(months) + len(numbers) != 3 or len(months) > 1:
        raise UnreadableTime("")
    if len(numbers[0]) == 4:
        year, *rest = map(int, numbers)
    else:
        *rest, year = map(int, numbers)
        if len(numbers[-1]) == 2:
            year += 2000
    if year not in _YEARS:
        raise UnreadableTime("Check the year. ")
    month, day = (months[0] + 1, rest[0]) if months else rest if len(numbers[0]) == 4 else _month_and_day(*rest)
    found = date(year, month, day)
    if any(weekday != found.weekday() for weekday in weekdays):
        raise UnreadableTime(f"That date is a {WEEKDAYS[found.weekday()].capitalize()}. ")
    return found


def find_names(words: list[str], names: tuple[str, ...]) -> list[int]:
    """The index of each name that one of the words spells, in full or by its first three letters or more."""
    return [index for word in words for index, name in enumerate(names) if len(word) >= 3 and name.startswith(word)]


def _month_and_day(first: int, second: int) -> tuple[int, int]:
    """The two numbers as a month and a day, if only one order can be meant."""
    if first != second and 1 <= first <= 12 and 1 <= second <= 12:
        one, other = (f"{day} {_MONTHS[month - 1].capitalize()}" for day, month in ((first, second), (second, first)))
        raise UnreadableTime(f"That could be {one} or {other}. ")
    return min(first, second), max(first, second)
