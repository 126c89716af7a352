"""Google Forms response tabs in the host's workbook. They are read as mailboxes, and never written to."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import datetime, tzinfo
from typing import Protocol

from hostkit.errors import BookError
from hostkit.grid import Found, Grid, cell_name
from hostkit.kit import Player, Roster, Text, Unreadable, fold, listing
from hostkit.kit.kinds import Time
from hostkit.kit.rows import Column
from hostkit.kit.tabs import ROUND, Tab
from hostkit.kit.words import quoted
from hostkit.parsing.cells import cell_text, is_marked, read_cell
from hostkit.parsing.form_shape import CODE, EMAIL, PROOF_TITLES, is_form, is_named_as_form, timestamp_column
from hostkit.parsing.inputs import Inputs, Tabs
from hostkit.parsing.mailbox import CollectedMail, Letter, mail_tabs, players_columns
from hostkit.parsing.standard import INBOX, PLAYERS
from hostkit.parsing.struck import standing_cells
from hostkit.report import Problem

_IGNORED_TITLES = ("player", "name", "from", "time", "void", "note")

_Response = Mapping[int, Found]
"""A row's answers by column, blanks left out."""


class _Workbook(Tabs, Protocol):
    def peek(self, name: str) -> Grid: ...


def read_forms(book: _Workbook, inputs: Inputs, zone: tzinfo, output_tabs: Collection[str]) -> list[CollectedMail]:
    """Each player's responses. What cannot be placed is left for a later run, with a warning for the host."""
    letters: dict[Player, list[Letter]] = defaultdict(list)
    # A form that is linked afresh writes all its old responses into a second tab, and a host may duplicate one.
    first_seen_in: dict[tuple[Tab, datetime | None, str], str] = {}
    for grid in _other_tabs(book, {*output_tabs, *(table.grid.name for table in inputs.tables.values())}):
        for player, letter in _Form(grid, inputs, zone).letters():
            if first_seen_in.setdefault((letter.tab, letter.sent, letter.proof), grid.name) == grid.name:
                letters[player].append(letter)
    return [CollectedMail(player, each, {}, from_form=True, kind="form") for player, each in letters.items()]


def _other_tabs(book: _Workbook, known: Collection[str]) -> Iterator[Grid]:
    """Every tab but the known ones. One of the host's own that cannot be read does not stop the run."""
    for name in book.names:
        try:
            if name not in known:
                # A response that arrives during the run must stop its commit, and an edit to the host's notes must not.
                yield book.grid(name) if is_form(grid := book.peek(name)) else grid
        except BookError:
            if is_named_as_form(name):
                raise


class _Form:
    """A tab that may hold a form's responses."""

    def __init__(self, grid: Grid, inputs: Inputs, zone: tzinfo) -> None:
        self._grid, self._inputs, self._zone = grid, inputs, zone
        self._titles = {place: cell_text(found) for place, found in grid.rows.get(1, {}).items()}
        self._timestamp_place = timestamp_column(grid) or 0
        self._places: dict[str, list[int]] = defaultdict(list)
        """The columns for Round, Email and Code."""
        self._questions: dict[Tab, dict[str, list[int]]] = {}
        """The columns that answer each header of each tab."""
        self._unknown: list[int] = []
        """The columns whose titles name nothing."""
        self._ambiguous: dict[int, str] = {}
        """The columns whose titles fit several tabs, each with the titles that would do."""
        self._classify_titles()

    def letters(self) -> Iterator[tuple[Player, Letter]]:
        """Each response as rows of the game's tabs, with its author."""
        if not is_form(self._grid):
            self._warn_if_like_a_form()
            return
        for place in self._unknown:
            text = f"The question {quoted(self._titles[place])} names no column, so its answers are not read."
            self._warn(1, place, f'{text} Title it as its column, or "Note" if it is no part of a move.')
        for place, titles in self._ambiguous.items():
            self._warn(1, place, f"No response is read until this question is titled {titles}.")
        questions = [place for asked in self._questions.values() for places in asked.values() for place in places]
        for number in self._grid.rows:
            if (row := standing_cells(self._grid, number, questions, self._places[ROUND.header])) is None:
                continue
            response = {place: found for place, found in row.items() if cell_text(found)}
            if number > 1 and (player := self._author(number, response)) and (sent := self._sent(number, response)):
                yield from ((player, letter) for letter in self._letters_of(number, response, sent))

    def _warn_if_like_a_form(self) -> None:
        cells = (cell_text(row.get(2)) for row in self._grid.rows.values())
        if is_named_as_form(self._grid.name):
            self._warn(1, 1, 'This looks like a form\'s tab, but is not read, since it has no "Timestamp" column.')
        elif self._timestamp_place and (self._questions or self._ambiguous or any("@" in cell for cell in cells)):
            text = f"{quoted(self._grid.name)} looks like a form's tab, but is not read, since no column proves who"
            self._warn(1, 1, f'{text} answered. Head the verified addresses "Email Address", or ask for a "Code".')

    def _classify_titles(self) -> None:
        """Work out what each column asks. A question is titled `Header`, or `Tab: Header`."""
        tabs = list(mail_tabs(self._inputs.game))
        named = [tab for tab in tabs if fold(tab.name) in fold(self._grid.name)]
        meanings = defaultdict(list)
        for tab in tabs:
            # A tab with no columns, where the row is the action, has a yes-or-no question under its own name.
            for header in [column.header for column in players_columns(tab)] or [tab.name]:
                meanings[fold(f"{tab.name}:{header}")].append((tab, header))
                if tab in (named or tabs):
                    meanings[fold(header)].append((tab, header))
        common = PROOF_TITLES | {fold(ROUND.header): ROUND.header}
        for place, title in self._titles.items():
            if fold(title) in common:
                self._places[common[fold(title)]].append(place)
            match meanings.get(fold(title), []):
                case [(tab, header)]:
                    self._questions.setdefault(tab, {}).setdefault(header, []).append(place)
                case [] if place == self._timestamp_place or fold(title) in (*common, *_IGNORED_TITLES):
                    pass
                case []:
                    self._unknown.append(place)
                case several:
                    self._ambiguous[place] = listing((f'"{tab.name}: {header}"' for tab, header in several), "or")

    def _letters_of(self, number: int, response: _Response, sent: datetime) -> list[Letter]:
        """One letter for each tab that a response answers. If any part of it is in doubt, all of them are."""
        proof = " ".join(proof for _, proof in self._proofs(response))
        letters = []
        for tab, asked in self._questions.items():
            cells = _answers(response, asked)
            if not players_columns(tab):
                answered, cells = is_marked(cells.get(tab.name)), {}
            else:
                # On a form with one purpose, a response with every answer blank is a pass.
                answered = bool(cells) or (len(self._questions) == 1 and tab.owed != "no")
            if answered:
                when = _answers(response, {ROUND.header: self._places[ROUND.header]}) if tab.stage is None else {}
                letters.append(Letter(tab, when | cells, sent, proof))
        if doubt := next(self._doubts(number, response, letters), None):
            letters = letters or [Letter(self._inputs.tables[INBOX.name].tab, {}, sent, proof)]
        return [letter._replace(doubt=doubt) for letter in letters]

    def _doubts(self, number: int, response: _Response, letters: list[Letter]) -> Iterator[Problem]:
        """The reasons why the letters may not be all that the response says."""
        for place in self._ambiguous:
            yield self._problem(number, place, "This response is not read until this question is retitled.")
        questions = (places for asked in self._questions.values() for places in asked.values())
        for places in (self._places[ROUND.header], *questions):
            answered = [place for place in places if place in response]
            if len({fold(cell_text(response[place])) for place in answered}) > 1:
                cells = listing(cell_name(number, place) for place in answered)
                text = f"This response is not read: {cells} answer questions with the same title, and differ."
                yield self._problem(number, answered[-1], f"{text} Retitle a question, or clear an answer.")
        says_nothing = not any(letter.cells.keys() - {ROUND.header} for letter in letters)
        for place in self._unknown:
            if place in response and (says_nothing or self._fits_an_unasked_column(response[place], letters)):
                text = f"This response is not read, since its answer to {quoted(self._titles[place])} may be a move."
                yield self._problem(number, place, f"{text} Retitle {cell_name(1, place)}.")

    def _fits_an_unasked_column(self, answer: Found, letters: list[Letter]) -> bool:
        """Whether an answer could belong in a column that no question names. Free text would fit anything."""
        return any(
            self._is_readable(answer, column)
            for letter in letters
            for column in players_columns(letter.tab)
            if column.header not in self._questions[letter.tab] and not isinstance(column.kind, Text)
        )

    def _is_readable(self, answer: Found, column: Column) -> bool:
        try:
            return bool(read_cell(column, answer, self._inputs.roster))
        except Unreadable:
            return False

    def _proofs(self, response: _Response) -> list[tuple[str, str]]:
        """The emails and codes in a response, each with the column of Players that it must match."""
        given = ((header, place) for header in (EMAIL, CODE) for place in self._places[header] if place in response)
        return list(dict.fromkeys((header, proof) for header, at in given if (proof := fold(cell_text(response[at])))))

    def _author(self, number: int, response: _Response) -> Player | None:
        """The one player whom a response's proofs fit, or None with a warning."""
        seats = self._inputs.tables[PLAYERS.name].lines
        known = {
            line.reading["Player"]
            for header, proof in self._proofs(response)
            for line in seats
            if fold(line.reading.get(header, "")) == proof
        }
        if len(known) == 1:
            return Player(known.pop())
        whose = f"fit {listing(sorted(known))} alike" if known else "fit nobody's Email or Code in Players"
        self._warn(number, 1, f"This response is not read: its Email Address and Code {whose}.")
        return None

    def _sent(self, number: int, response: _Response) -> datetime | None:
        """A response's timestamp, or None with a warning."""
        place = self._timestamp_place
        try:
            sent = Time().read(cell_text(response.get(place)), Roster())
        except Unreadable as error:
            self._warn(number, place, f"This response is not read, since its timestamp cannot be. {error}")
            return None
        return sent if sent.tzinfo else sent.replace(tzinfo=self._zone)

    def _problem(self, row: int, column: int, text: str) -> Problem:
        return Problem("warning", text, self._grid.name, row, cell_name(row, column))

    def _warn(self, row: int, column: int, text: str) -> None:
        self._inputs.warnings.append(self._problem(row, column, text))


def _answers(response: _Response, asked: Mapping[str, Iterable[int]]) -> dict[str, Found]:
    """A response's answer for each header, from whichever of that header's columns has one."""
    return {header: response[place] for header, places in asked.items() for place in places if place in response}
