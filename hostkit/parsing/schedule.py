"""The `schedule` setting, which gives each round its deadline."""

import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from hostkit.kit import Kind, Roster
from hostkit.kit.moments import WEEKDAYS, UnreadableTime, find_names, normalize
from hostkit.kit.rows import Column
from hostkit.parsing.when import read_duration, split_clock

_EVERY_DAY = frozenset(range(7))
_DAY_GROUPS = dict.fromkeys(("daily", "day"), _EVERY_DAY) | {"weekday": frozenset(range(5))}
_SHORTEST_ROUND = timedelta(hours=1)


@dataclass(frozen=True)
class Weekly:
    """Rounds close at this time of day, on these days of the week. Monday is 0."""

    days: frozenset[int]
    at: time

    def next_deadline(self, now: datetime, previous: datetime | None, zone: ZoneInfo) -> datetime:
        """The first such time that is over an hour away, and later than the `previous` round's deadline."""
        earliest = max((now + _SHORTEST_ROUND).timestamp(), (previous or now).timestamp())
        first_day = datetime.fromtimestamp(earliest, zone).date()
        moments = (datetime.combine(first_day + timedelta(days=count), self.at, zone) for count in range(8))
        return next(each for each in moments if each.weekday() in self.days and each.timestamp() > earliest)

    def __str__(self) -> str:
        days = ", ".join(WEEKDAYS[day][:3].capitalize() for day in sorted(self.days))
        return f"{'daily' if self.days == _EVERY_DAY else days} {self.at:%H:%M}"


@dataclass(frozen=True)
class Interval:
    """Each round closes this long after it opens."""

    length: timedelta

    def next_deadline(self, now: datetime, previous: datetime | None, zone: ZoneInfo) -> datetime:
        return (now + self.length).replace(second=0)

    def __str__(self) -> str:
        hours, minutes = divmod(self.length // timedelta(minutes=1), 60)
        return "every " + " ".join(f"{count}{unit}" for count, unit in ((hours, "h"), (minutes, "m")) if count)


Schedule = Weekly | Interval


class ScheduleKind(Kind[Schedule]):
    wanted = 'a schedule such as "daily 21:00", "Mon, Thu 9pm" or "every 48h"'

    def read(self, text: str, roster: Roster) -> Schedule:
        text = re.sub("^(every|each|weekly) ", "", normalize(text))
        try:
            if length := read_duration(text):
                return Interval(length)
            at, words = split_clock(text) or (None, [])
        except UnreadableTime as hint:
            raise self.unreadable(str(hint)) from None
        if at and at.tzinfo:
            raise self.unreadable('A schedule goes by the "time zone" setting, so leave the zone out here. ')
        days = [_days_named(word) for word in words if word not in ("and", "&", "every")]
        if at is None or not days or not all(days):
            raise self.unreadable()
        return Weekly(frozenset().union(*days), at.replace(second=0))


def _days_named(word: str) -> frozenset[int]:
    """The days of the week that a word such as `daily`, `weekdays` or `Mon` stands for."""
    singular = word.removesuffix("s")
    return _DAY_GROUPS.get(singular) or frozenset(find_names([singular], WEEKDAYS))


SCHEDULE = Column(
    "schedule",
    "schedule",
    ScheduleKind(),
    "Gives each round its deadline as it opens, unless you give another. Blank sets none.",
    default=None,
)
