"""The times that a command is given: a whole date, or words such as `9pm`, `Sat 21:00` and `24h`."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from hostkit.kit.moments import (
    CLOCK,
    WEEKDAYS,
    UnreadableTime,
    find_names,
    normalize,
    read_clock,
    read_moment,
    refuse_zone_name,
    require_certain,
    without_clock,
)
from hostkit.kit.words import tidy

Direction = Literal["ahead", "back"]

_DAYS_FROM_TODAY = {"yesterday": -1, "last night": -1, "today": 0, "tonight": 0, "tomorrow": 1, "tomorrow night": 1}
_UNIT_MINUTES = {"d": 24 * 60, "h": 60, "m": 1}
_AMOUNT = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,2})?) ?(d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?) ?")
_LONGEST_DURATION = timedelta(days=366)


def read_when(given: datetime | str, now: datetime, zone: ZoneInfo, direction: Direction) -> datetime:
    """The moment that is meant, or `UnreadableTime`. Words mean the nearest one that fits, ahead of now or back.

    The result is in the match's zone. It is naive unless an offset was given, or is needed to make it certain.
    """
    if isinstance(given, datetime):
        text, moment = "", given
    else:
        text = normalize(tidy(given))
        moment = (
            _from_duration(text, now, zone, direction) or _from_day(text, now, zone, direction) or read_moment(text)
        )
    require_certain(text, moment, zone)
    return moment.astimezone(zone) if moment.tzinfo else moment


def as_local(moment: datetime, zone: ZoneInfo) -> datetime:
    """The moment on the zone's clock. It keeps its offset only in an hour that comes twice."""
    local = moment.astimezone(UTC).astimezone(zone)
    is_repeated = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
    return local if is_repeated else local.replace(tzinfo=None)


def read_duration(text: str) -> timedelta | None:
    """The length of time in `24h`, `2 days` or `1d 12h`. None for any other text."""
    if not text or _AMOUNT.sub("", text):
        return None
    minutes = sum(float(number) * _UNIT_MINUTES[unit[0]] for number, unit in _AMOUNT.findall(text))
    duration = timedelta(minutes=round(minutes))
    if not timedelta() < duration <= _LONGEST_DURATION:
        raise UnreadableTime("A length of time must be between a minute and a year. ")
    return duration


def split_clock(text: str) -> tuple[time, list[str]] | None:
    """The time of day in the text, and the words around it. None if it has no time of day."""
    clock = CLOCK.search(re.sub(r"\b(?:12 )?noon\b", "12:00", re.sub(r"\b(?:12 )?midnight\b", "00:00", text)))
    if clock is None:
        return None
    refuse_zone_name(clock)
    words = [word for word in re.split("[ ,@]+", without_clock(clock)) if word not in ("", "at", "on")]
    try:
        return read_clock(clock), words
    except ValueError:
        raise UnreadableTime("There is no such time. ") from None


def _from_duration(text: str, now: datetime, zone: ZoneInfo, direction: Direction) -> datetime | None:
    """The moment meant by `24h`, by `in 2 days` when looking ahead, or by `2h ago` or `now` when looking back."""
    if direction == "back" and text == "now":
        return as_local(now, zone)
    length = re.sub(r"^(in |\+)", "", text) if direction == "ahead" else text.removesuffix(" ago")
    if duration := read_duration(length):
        return as_local((now + duration if direction == "ahead" else now - duration).replace(second=0), zone)
    return None


def _from_day(text: str, now: datetime, zone: ZoneInfo, direction: Direction) -> datetime | None:
    """The moment meant by a time of day alone, or with a weekday or a word such as `tomorrow`."""
    time_of_day, words = split_clock(text) or (None, [])
    if time_of_day is None:
        if text in _DAYS_FROM_TODAY or find_names([text], WEEKDAYS):
            raise UnreadableTime("That day has no time of day. ")
        return None
    day, weekdays = " ".join(words), find_names(words, WEEKDAYS)
    if (len(words) > len(weekdays) and day not in _DAYS_FROM_TODAY) or len(weekdays) > 1:
        return None
    if day and "midnight" in text:
        raise UnreadableTime("Midnight could be the start of that day or its end, so say 00:00 or 23:59. ")
    if day.endswith("night") and time_of_day.hour < 12:
        raise UnreadableTime("A time at night needs pm, or an hour such as 21:00. ")
    if re.fullmatch(r"\d\d?h\d\d", text) and time_of_day.hour < 13:
        raise UnreadableTime("That could be a time of day or a length of time, so put a colon in, or m after it. ")
    today = now.astimezone(time_of_day.tzinfo or zone).date()
    if day in _DAYS_FROM_TODAY:
        return datetime.combine(today + timedelta(days=_DAYS_FROM_TODAY[day]), time_of_day)
    moments = (datetime.combine(each, time_of_day) for each in _days(today, direction))
    return next(m for m in moments if (not weekdays or m.weekday() in weekdays) and _lies(m, direction, now, zone))


def _days(today: date, direction: Direction) -> Iterator[date]:
    """Today, and the week after or before it."""
    return (today + timedelta(days=count if direction == "ahead" else -count) for count in range(8))


def _lies(moment: datetime, direction: Direction, now: datetime, zone: ZoneInfo) -> bool:
    """Whether the moment may lie in this direction from now. In a clock change, either reading will do."""
    stamps = [moment.replace(tzinfo=moment.tzinfo or zone, fold=fold).timestamp() for fold in (0, 1)]
    return max(stamps) > now.timestamp() if direction == "ahead" else min(stamps) <= now.timestamp()
