"""A season on disk, with scoresheets for its matches."""

import json

import pytest
from openpyxl.utils.cell import coordinate_to_tuple

from hostkit import Match, NeedsHost
from hostkit.season import Season, new_episode, new_season
from hostkit.storage import WriteOptions
from tests.support.files import splice_cells, splice_rows, values
from tests.support.google import google  # noqa: F401
from tests.support.once import once


class Studio(Season):
    """Ann, Bo, Cy and Di start with 5 garnets each, and every 10 points of a match earn one more."""

    def __init__(self, folder):
        self.folder, self.path = folder, folder / "season.xlsx"
        super().__init__(self.path)
        self._create()

    @once
    def _create(self):
        new_season(self.path, ["Ann", "Bo", "Cy", "Di"], 5, WriteOptions())

    def new(self, name, stage="main", game="scoresheet", players=None, **settings):
        prize = {"points per garnet": "10"} if game == "scoresheet" else {}
        _, report = new_episode(game, self.folder / name, self.path, stage, prize | settings, players, WriteOptions())
        return report

    def score(self, name, points, gift=None, opponent=None, tied=None):
        splice_rows(self.folder / name, "Scores", *([1, player, each] for player, each in points.items()))
        answers = {"token gift": gift, "death match opponent": opponent, "elimination candidate": tied}
        splice_rows(self.folder / name, "Decisions", *(pair for pair in answers.items() if pair[1]))
        self.match(name).resolve()

    @once
    def first_main_match(self):
        """Ann wins and gives Bo a token, and Di picks Cy. They then hold 9, 8, 7 and 6."""
        self.new("e1.xlsx")
        self.score("e1.xlsx", {"Ann": 40, "Bo": 30, "Cy": 20, "Di": 10}, gift="Bo", opponent="Cy")

    def first_episode(self):
        """Cy beats Di."""
        return self.first_main_match().set("Episodes", "C2", "Cy")

    @once
    def second_episode(self):
        """Bo wins and gives Cy a token. Ann, the candidate, has nobody to pick, and is removed."""
        self.new("e2.xlsx")
        self.score("e2.xlsx", {"Ann": 0, "Bo": 20, "Cy": 10}, gift="Cy")
        self.set("Episodes", "E3", "Ann")

    def match(self, name):
        return Match(self.folder / name)

    def seats(self, name):
        players = json.loads(self.match(name).export())["players"]
        return {player: standing["garnets"] for player, standing in players.items()}

    def settings(self, name):
        return {row[0]: row[1] for row in values(self.folder / name, "Match")}

    def set(self, tab, cell, value, name="season.xlsx"):
        splice_cells(self.folder / name, tab, {coordinate_to_tuple(cell): "" if value is None else value})
        return self

    def type(self, tab, *rows, name="season.xlsx"):
        splice_rows(self.folder / name, tab, *rows)
        return self

    def text(self, tab):
        return "\n".join(" | ".join(str(cell) for cell in row if cell is not None) for row in values(self.path, tab))

    def data(self, full):
        return json.loads(self.export(full=full))

    def column(self, key):
        return {player: standing[key] for player, standing in self.data(full=True)["players"].items()}

    def results(self, episode):
        return self.data(full=False)["episodes"][episode - 1]["results"]

    def problems(self, kind):
        return [(problem.place, problem.text) for problem in self.check().problems if problem.kind == kind]

    def stop(self, operation, *arguments, **options):
        with pytest.raises(NeedsHost) as stop:
            operation(*arguments, **options)
        return stop.value.report


@pytest.fixture
def season(tmp_path):
    return Studio(tmp_path)
