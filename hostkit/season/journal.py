"""A season's journal: a match's, with the season's rows and its matches' results in place of rounds."""

from collections.abc import Sequence

from hostkit.engine.journal import Journal, chain
from hostkit.kit.rows import RowReading
from hostkit.season.plan import Rows, SeasonPlan
from hostkit.season.results import MatchResult, Results


class SeasonJournal(Journal):
    def __init__(self, links: Sequence[chain.Link] = ()) -> None:
        self.rows: dict[str, list[RowReading]] = {}
        self.results: dict[str, MatchResult] = {}
        super().__init__(links)

    @property
    def plan(self) -> SeasonPlan | None:
        """The season's plan, as it stood when the season was last written."""
        return SeasonPlan.from_rows(self.rows, self.results) if self.rows else None

    def keep(self, rows: Rows, results: Results) -> None:
        """Write down whatever has changed."""
        for tab, readings in rows.items():
            if self.rows.get(tab, []) != readings:
                self._write("season rows", tab=tab, rows=readings)
        for match, result in results.items():
            if self.results.get(match) != result:
                self._write("result", match=match, result=result.encode())

    def _apply(self, entry: chain.Entry) -> None:
        match entry["entry"]:
            case "season rows":
                self.rows[entry["tab"]] = entry["rows"]
            case "result":
                self.results[entry["match"]] = MatchResult.decode(entry["result"])
            case _:
                return super()._apply(entry)
        self._count += 1
        return None
