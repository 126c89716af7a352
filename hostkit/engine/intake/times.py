"""Asking about typed times that could mean two moments, or none, in the match's time zone."""

from datetime import datetime

from hostkit.engine.journal import Journal
from hostkit.kit.kinds import Time
from hostkit.kit.moments import UnreadableTime, require_certain
from hostkit.kit.words import quoted
from hostkit.parsing.inputs import Inputs
from hostkit.parsing.table import InputTab


def reject_uncertain_times(table: InputTab, inputs: Inputs, journal: Journal) -> None:
    """Make each row with such a time unreadable. A time that the journal already holds keeps its meaning."""
    for column in (each for each in table.tab.columns if isinstance(each.kind, Time)):
        header = column.header
        timed = [line for line in table.lines if header in line.reading]
        known = {record.reading.get(header) for record in journal.records.values()} if timed else set()
        for line in (line for line in timed if line.reading[header] not in known):
            try:
                require_certain(line.cells[header], datetime.fromisoformat(line.reading[header]), inputs.time_zone)
            except UnreadableTime as hint:
                text = f"{header} says {quoted(line.cells[header])}. {column.kind.unreadable(str(hint))}"
                table.reject(text, line.number, header, line.reading.get(table.tab.author))
                table.lines.remove(line)
