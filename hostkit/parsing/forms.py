"""Google Forms response tabs in the host's workbook. They are read as mailboxes, and never written to."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, tzinfo

from hostkit.grid import Found, Grid, cell_name
from hostkit.kit import Player, Roster, Unreadable, fold, listing
from hostkit.kit.kinds import Time
from hostkit.kit.tabs import ROUND, Tab
from hostkit.kit.words import quoted
from hostkit.parsing.cells import cell_text, is_marked
from hostkit.parsing.inputs import Inputs, Tabs, is_form
from hostkit.parsing.mailbox import CollectedMail, Letter, mail_tabs, players_columns
from hostkit.parsing.standard import INBOX, PLAYERS
from hostkit.report import Problem

_STAMP = "timestamp"
# A question called Email is typed in by whoever answers. Only the column that Forms itself adds can be verified.
_PROOFS = {"emailaddress": "Email", "code": "Code"}
_IGNORED = (_STAMP, *_PROOFS, fold(ROUND.header), "player", "name", "from", "time", "void")


def read_forms(book: Tabs, inputs: Inputs, zone: tzinfo) -> list[CollectedMail]:
    """Each player's responses. What cannot be placed is left for a later run, with a warning for the host."""
    letters: dict[Player, list[Letter]] = defaultdict(list)
    # A form that is linked afresh writes all its old responses into a second tab, and a host may duplicate one.
    homes: dict[tuple[Tab, datetime | None, str], str] = {}
    for name in filter(is_form, book.names):
        for player, letter in _Form(book.grid(name), inputs, zone).letters():
            if homes.setdefault((letter.tab, letter.sent, letter.proof), name) == name:
                letters[player].append(letter)
    return [CollectedMail(player, each, {}, from_form=True) for player, each in letters.items()]


class _Form:
    def __init__(self, grid: Grid, inputs: Inputs, zone: tzinfo) -> None:
        self._grid, self._inputs, self._zone = grid, inputs, zone
        self._titles = {place: cell_text(found) for place, found in grid.rows.get(1, {}).items()}
        self._places = {fold(title): place for place, title in reversed(self._titles.items())}

    def letters(self) -> Iterator[tuple[Player, Letter]]:
        if _STAMP not in self._places:
            self._warn(1, 1, 'This looks like a form\'s tab, but is not read, since it has no "Timestamp" column.')
            return
        questions = self._questions()
        for number, row in self._grid.rows.items():
            if number > 1 and (player := self._author(number, row)) and (sent := self._stamp(number, row)):
                yield from ((player, letter) for letter in self._split(row, questions, sent))

    def _questions(self) -> dict[Tab, list[tuple[str, int]]]:
        """The headers that each tab's questions answer. A question is titled `Header`, or `Tab: Header`."""
        tabs = [*mail_tabs(self._inputs.game), self._inputs.tables[INBOX.name].tab]
        named = [tab for tab in tabs if fold(tab.name) in fold(self._grid.name)]
        meanings = defaultdict(list)
        for tab in tabs:
            # A tab with no columns, where the row is the action, has a yes-or-no question under its own name.
            for header in [column.header for column in players_columns(tab)] or [tab.name]:
                meanings[fold(f"{tab.name}:{header}")].append((tab, header))
                if tab in (named or tabs):
                    meanings[fold(header)].append((tab, header))
        questions = defaultdict(list)
        for place, title in self._titles.items():
            match meanings.get(fold(title), []):
                case [(tab, header)]:
                    questions[tab].append((header, place))
                case [] if fold(title) in _IGNORED:
                    pass
                case []:
                    self._warn(1, place, f"The question {quoted(title)} names no column, so its answers are not read.")
                case several:
                    titles = listing((f'"{tab.name}: {header}"' for tab, header in several), "or")
                    self._warn(1, place, f"No response is read until this question is titled {titles}.")
                    return {}
        return questions

    def _split(
        self, row: Mapping[int, Found], questions: Mapping[Tab, list[tuple[str, int]]], sent: datetime
    ) -> Iterator[Letter]:
        round = row.get(self._places.get(fold(ROUND.header), 0))
        for tab, asked in questions.items():
            cells = {header: row[place] for header, place in asked if cell_text(row.get(place))}
            if not players_columns(tab):
                answered, cells = is_marked(cells.get(tab.name)), {}
            else:
                # On a form with one purpose, a response with every answer blank is a pass.
                answered = bool(cells) or (len(questions) == 1 and tab.owed != "no")
            if answered:
                when = {ROUND.header: round} if round is not None and cell_text(round) and tab.stage is None else {}
                yield Letter(tab, when | cells, sent, " ".join(self._proofs(row).values()))

    def _proofs(self, row: Mapping[int, Found]) -> dict[str, str]:
        """What a response shows of its author, by the column of Players that it must match."""
        given = {header: fold(cell_text(row.get(self._places.get(title, 0)))) for title, header in _PROOFS.items()}
        return {header: proof for header, proof in given.items() if proof}

    def _author(self, number: int, row: Mapping[int, Found]) -> Player | None:
        seats = self._inputs.tables[PLAYERS.name].lines
        known = {
            line.reading["Player"]
            for header, proof in self._proofs(row).items()
            for line in seats
            if fold(line.reading.get(header, "")) == proof
        }
        if len(known) == 1:
            return Player(known.pop())
        whose = f"fit {listing(sorted(known))} alike" if known else "fit nobody's Email or Code in Players"
        self._warn(number, 1, f"This response is not read: its Email Address and Code {whose}.")
        return None

    def _stamp(self, number: int, row: Mapping[int, Found]) -> datetime | None:
        place = self._places[_STAMP]
        try:
            sent = Time().read(cell_text(row.get(place)), Roster())
        except Unreadable as error:
            self._warn(number, place, f"This response is not read, since its timestamp cannot be. {error}")
            return None
        return sent if sent.tzinfo else sent.replace(tzinfo=self._zone)

    def _warn(self, row: int, column: int, text: str) -> None:
        self._inputs.warnings.append(Problem("warning", text, self._grid.name, row, cell_name(row, column)))
