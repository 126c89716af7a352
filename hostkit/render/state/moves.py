"""What became of each move: each row of an instant or a sealed tab, and each message in the Inbox."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from hostkit.engine.intake.inbox import Rows, part_number
from hostkit.engine.replay.replay import Replay, in_order
from hostkit.engine.replay.script import stated_round
from hostkit.engine.run import Run
from hostkit.kit import Roster
from hostkit.kit.game_log import Refused
from hostkit.parsing.editing import filled_rows
from hostkit.parsing.standard import INBOX
from hostkit.parsing.table import Line
from hostkit.render.state.tabs import row_as_typed
from hostkit.render.state.values import RowState, RowStatus

Verdict = tuple[RowStatus, str]
"""A status, and for a refusal its reason."""

_WAITING: Verdict = ("waiting", "")


def move_states(run: Run) -> dict[str, dict[int, RowState]]:
    """What became of each move, by tab and row number. A row that cannot be read is left out."""
    verdicts, roster = dict(_verdicts(run, run.replay)) if run.replay else {}, run.inputs.roster
    states: dict[str, dict[int, RowState]] = defaultdict(dict)
    for name, table in run.inputs.tables.items():
        if table.tab.takes_submissions and name != INBOX.name:
            states[name] = {line.number: _move(line, verdicts.get(line, _WAITING), roster) for line in table.lines}
    parts = {
        (line.number, part_number(line.cells)): each for line, each in verdicts.items() if INBOX.name in line.cells
    }
    states[INBOX.name] = {message.number: message for message in _messages(run, parts)}
    return states


def _verdicts(run: Run, replay: Replay) -> Iterator[tuple[Line, Verdict]]:
    """The verdict on each row that the journal has as it now reads. The open round is judged as if it closed now."""
    refused = {**replay.log.refused, **(run.trial.refused if run.trial else {})}
    replaced = _replaced(replay, refused)
    for id, line in run.intake.lines.items():
        record = run.journal.records.get(id)
        if record is None or record.reading != line.reading:
            continue
        if id in refused:
            yield line, ("refused", refused[id].reason)
        else:
            yield line, ("replaced" if id in replaced else "counted", "")


def _replaced(replay: Replay, refused: Mapping[int, Refused]) -> set[int]:
    """The records that a later legal row of the same player has taken the place of."""
    sent = defaultdict(list)
    for round, plays in replay.script.plays.items():
        for play in plays:
            if play.tab.one_row or play.tab.one_row_per:
                sent[round, play.tab.name, play.submission.author].append(play)
    replaced = set()
    for plays in sent.values():
        legal = [play for play in in_order(plays) if play.replaces_earlier(refused)]
        last = {play.tab.subject(play.submission.row): play.submission.id for play in legal}
        replaced |= {play.submission.id for play in legal} - set(last.values())
    return replaced


def _move(line: Line, verdict: Verdict, roster: Roster) -> RowState:
    tab, (status, why) = line.tab, verdict
    return RowState(
        tab.name,
        line.number,
        line.reading,
        status,
        why,
        player=roster.find(line.reading[tab.author]),
        round=stated_round(tab, line.reading),
        summary=tab.row.from_reading(line.reading, roster).summary(),
    )


def _messages(run: Run, verdicts: dict[tuple[int, int], Verdict]) -> Iterator[RowState]:
    """A message counts if any of its rows does. `verdicts` are by its row and the place of each of those."""
    inbox, roster = run.intake.inbox, run.inputs.roster
    stamped = {line.number: int(line.reading["Round"]) for line in run.intake.stamped if line.tab is inbox.table.tab}

    awaited = {line.number for line in run.intake.conversation.awaited(run.replay)} if run.replay else set()

    def parts(message: RowState, rows: Rows, otherwise: Verdict) -> Iterator[RowState]:
        for place, (tab, reading) in enumerate(rows):
            status, why = verdicts.get((message.number, place), otherwise)
            own = {each.header: reading[each.header] for each in tab.row.columns if each.header in reading}
            summary = tab.row.from_reading(reading, roster).summary()
            yield replace(message, tab=tab.name, values=own, status=status, why=why, summary=summary)

    # A message that this run has added is not among the tab's rows yet.
    typed = {line.number: line.cells for line in inbox.table.lines} | filled_rows(inbox.table)
    for number, cells in sorted(typed.items()):
        message = row_as_typed(inbox.table, roster, number, cells)
        message = replace(message, round=stamped.get(number) if message.round is None else message.round)
        heard = inbox.heard.get(number)
        if number in inbox.chat:
            yield replace(message, status="chat")
        elif heard and not heard.is_played and number not in awaited:
            yield replace(message, status="dismissed")
        elif heard and heard.fate == "asked":
            yield replace(message, status="unreadable")
        elif rows := inbox.understood.get(number) or inbox.proposed.get(number):
            read_as = tuple(parts(message, rows, _WAITING if number in inbox.understood else ("proposed", "")))
            status = "counted" if any(part.status == "counted" for part in read_as) else read_as[0].status
            yield replace(message, status=status, summary=inbox.in_words(rows), stands_for=read_as)
