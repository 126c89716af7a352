"""One sync of a season, between reading the workbooks and writing."""

from collections.abc import Iterator, Mapping

from hostkit.engine.intake.authors import moved_identities
from hostkit.engine.journal import SaidEntry
from hostkit.kit import Block
from hostkit.kit.game_log import Address
from hostkit.render.text.plain import plain_text
from hostkit.report import Change, Problem
from hostkit.season.inputs import SeasonInputs
from hostkit.season.journal import SeasonJournal
from hostkit.season.progress import SeasonProgress
from hostkit.season.results import Results
from hostkit.season.tabs import EPISODES, PLAYERS
from hostkit.steps import advise, steps_of, with_prefix

_CORRECTION = "Correction: this replaces an earlier message."
_RETRACTION = "Correction: this earlier message no longer holds."
_URGENCY = ("unreadable", "changed", "illegal", "warning")


class SeasonRun:
    """One sync of a season.

    `results` are those of the matches that could be read, or are remembered; `faults` say why not of the rest.
    """

    def __init__(
        self, inputs: SeasonInputs, journal: SeasonJournal, results: Results, faults: Mapping[str, str]
    ) -> None:
        self.inputs, self.journal, self._results = inputs, journal, results
        self._problems = [*inputs.problems, *self._unopened(faults), *self._repeated()]
        self._before = SeasonProgress(plan, dict(journal.results)) if (plan := journal.plan) else None
        self._after: SeasonProgress | None = None
        if inputs.plan and self.readable:
            self._after = SeasonProgress(inputs.plan, results)
            self._problems += map(inputs.locate, self._after.findings)
        self.changes: list[Change] = []
        """How edits to the season's own cells alter what it has published."""
        self.refused = False
        """Whether those changes have stopped the run."""

    @property
    def readable(self) -> bool:
        return not any(problem.kind == "unreadable" for problem in self._problems)

    @property
    def stopped(self) -> bool:
        return self.refused or not self.readable

    @property
    def progress(self) -> SeasonProgress | None:
        """The season as it is now, or, if the run has stopped, as it was last written."""
        return self._before if self.stopped else self._after

    @property
    def problems(self) -> list[Problem]:
        return sorted(self._problems, key=lambda problem: _URGENCY.index(problem.kind))

    @property
    def said(self) -> list[SaidEntry]:
        return [said for said in self.journal.said.values() if said.run == self.journal.run]

    def sync(self, amend: bool) -> None:
        """An amended match flows through, since the host has accepted it there. An edit here needs `amend`."""
        before, after = self._before, self._after
        if after is None or not self.readable:
            return
        differing = _differences(before, after) if before else []
        if before and differing:
            edited = _differences(before, SeasonProgress(after.plan, {**after.results, **before.results}))
            self.changes = [_change(address, before, after) for address in differing if address in edited]
        seats = self.journal.rows.get(PLAYERS.name, [])
        moved = list(moved_identities(self.inputs.tables[PLAYERS.name], seats, ["Aliases", "Email", "Code"]))
        self.refused = bool(self.changes or moved) and not amend
        if self.refused:
            self._problems += moved
            self._problems += self.inputs.edits_since(self.journal.rows) if self.changes else ()
        else:
            self.journal.keep(self.inputs.rows, self._results)
            self._publish(after, differing)

    def _publish(self, progress: SeasonProgress, differing: list[Address]) -> None:
        told = self.journal.told()
        for address in differing:
            if address not in progress.posts and (said := told.get(address)):
                self.journal.say("retraction", address, said.round, said.body, [_RETRACTION])
        for address, (episode, body) in progress.posts.items():
            if address not in told:
                self.journal.say("message", address, episode, body)
            elif address in differing:
                self.journal.say("correction", address, episode, body, [_CORRECTION])

    def _unopened(self, faults: Mapping[str, str]) -> list[Problem]:
        table, problems = self.inputs.tables[EPISODES.name], []
        for number, match in table.texts("Match").items():
            if match in faults and match in self._results:
                text = with_prefix(
                    "The season is using the last result that it read from this match.", steps_of(faults[match])
                )
                problems.append(table.problem("warning", text, number, "Match"))
            elif match in faults:
                problems.append(table.problem("unreadable", faults[match], number, "Match"))
        return problems

    def _repeated(self) -> Iterator[Problem]:
        """A match that is listed twice, as a copy or by another path, would be paid twice."""
        table = self.inputs.tables[EPISODES.name]
        firsts: dict[str, tuple[int, str]] = {}
        for number, match in table.texts("Match").items():
            if match in self._results and (identity := self._results[match].identity):
                row, first = firsts.setdefault(identity, (number, match))
                if first != match:
                    text = (
                        f"This is the same match as {first} in row {row}, and would be paid twice. Keep one of the "
                        "rows. For another match, make a new one for this season."
                    )
                    advice = advise(text, "new", game=None, book=None, season=None)
                    yield table.problem("unreadable", advice, number, "Match")


def _differences(before: SeasonProgress, after: SeasonProgress) -> list[Address]:
    """The messages that differ between two versions of a season.

    Both are told by the same code, so that changes of wording between releases cancel out.
    """
    return [address for address, post in before.posts.items() if _body(after, address) != post.body]


def _change(address: Address, before: SeasonProgress, after: SeasonProgress) -> Change:
    was, now = (plain_text(_body(progress, address)) for progress in (before, after))
    return Change(before.posts[address].episode, address[1], was, now)


def _body(progress: SeasonProgress, address: Address) -> tuple[Block, ...]:
    return progress.posts[address].body if address in progress.posts else ()
