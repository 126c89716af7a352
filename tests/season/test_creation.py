"""Making a season, and each of its matches."""

import json

import openpyxl
import pytest

from hostkit import BookError, UsageError, open_any
from hostkit.match.ownership import is_season
from hostkit.season import Season, new_episode, new_season
from hostkit.storage import WriteOptions, open_book
from tests.support.files import cli, values


class TestANewSeason:
    def test_the_command_makes_one(self, tmp_path):
        path = tmp_path / "s.xlsx"
        result = cli("season", "new", path, "--players", "Ann, =1+1,", "--garnets", 3)
        assert "--season" in result.output
        players = json.loads(cli("export", path, "--format", "json").stdout)["players"]
        assert {name: each["garnets"] for name, each in players.items()} == {"Ann": 3, "=1+1": 3}

    @pytest.mark.parametrize("players", [["Ann"], ["Ann", "ann"], ["Ann", "Bank"]])
    def test_its_players_must_do(self, tmp_path, players):
        with pytest.raises(UsageError):
            new_season(tmp_path / "s.xlsx", players, 0, WriteOptions())
        assert not list(tmp_path.iterdir())

    def test_it_overwrites_nothing(self, season):
        with pytest.raises(BookError, match="already exists"):
            new_season(season.path, ["Ann", "Bo"], 0, WriteOptions())

    def test_it_can_be_typed_from_scratch(self, season):
        book = openpyxl.Workbook()
        book.active.title = "season"
        players = book.create_sheet("Players")
        for row in (["Player"], ["Ann"], ["Bo"]):
            players.append(row)
        book.save(season.path)
        season.new("e1.xlsx")
        assert values(season.path, "Episodes")[1][:2] == (1, "e1.xlsx")

    def test_a_match_with_a_tab_named_season_is_still_a_match(self, season):
        season.new("e1.xlsx")
        book = openpyxl.load_workbook(season.folder / "e1.xlsx")
        book.create_sheet("Season")
        book.save(season.folder / "e1.xlsx")
        assert not is_season(open_book(str(season.folder / "e1.xlsx"), WriteOptions()))
        assert is_season(open_book(str(season.path), WriteOptions()))

    def test_a_season_that_was_opened_as_either_kind_is_read_afresh(self, season):
        opened = open_any(season.path)
        season.set("Season", "B2", "Renamed")
        assert json.loads(opened.export())["title"] == "Renamed"


class TestANewMatch:
    def test_it_seats_the_living_with_their_garnets_aliases_and_sheets(self, season):
        season.first_episode().set("Players", "C2", "Annie").set("Players", "D2", "sheets/ann.xlsx")
        season.new("later/e2.xlsx")
        assert [row[:4] for row in values(season.folder / "later/e2.xlsx", "Players")[1:]] == [
            ("Ann", 9, "Annie", "../sheets/ann.xlsx"),
            ("Bo", 8, None, None),
            ("Cy", 7, None, None),
        ]
        assert values(season.path, "Episodes")[2][:4] == (2, "later/e2.xlsx", None, "main")

    def test_the_host_is_not_told_to_give_out_garnets(self, season):
        season.new("e1.xlsx")
        shown = str(values(season.folder / "e1.xlsx", "Host"))
        assert "Start the match" in shown and "their garnets" not in shown

    def test_the_last_winners_are_filled_in(self, season):
        season.first_episode().new("e2.xlsx", game="kingmaker")
        settings = season.settings("e2.xlsx")
        assert (settings["main match winner"], settings["death match winner"]) == ("Ann", "Cy")

    @pytest.mark.parametrize("pick", [None, "Bo"])
    def test_the_host_picks_between_tied_winners(self, season, pick):
        season.new("e1.xlsx")
        season.score("e1.xlsx", {"Ann": 3, "Bo": 3, "Cy": 2, "Di": 1}, opponent="Cy")
        given = {"Main_Match_Winner": pick} if pick else {}
        report = season.set("Episodes", "C2", "Cy").new("e2.xlsx", game="kingmaker", **given)
        assert season.settings("e2.xlsx")["main match winner"] == pick
        assert ("Ann and Bo shared the last win" in report.next_step) == (pick is None)

    def test_a_main_stage_has_tokens_at_stake(self, season):
        season.new("e1.xlsx", game="megagem", players=["di", "Ann", "Bo"])
        assert season.settings("e1.xlsx")["stakes"] == "main match"
        assert list(season.seats("e1.xlsx")) == ["Di", "Ann", "Bo"]

    def test_it_waits_for_its_turn(self, season):
        assert "No Death Match is due" in season.stop(season.new, "x.xlsx", "death-match").next_step
        season.first_main_match()
        assert "Episode 1 is not over" in season.new("early.xlsx").next_step
        assert "Episode 1 is not over" in season.stop(season.new, "x.xlsx").next_step
        season.set("Episodes", "C2", "Cy")
        assert "No Death Match is due" in season.stop(season.new, "x.xlsx", "death-match").next_step
        assert not (season.folder / "x.xlsx").exists()

    @pytest.mark.parametrize(
        ("options", "words"),
        [
            ({"stage": "final"}, "3 remain"),
            ({"stage": "semi"}, "no stage"),
            ({"players": ["Ann", "Di"]}, "Di is out"),
            ({"players": ["Ann", "Boo"]}, 'Did you mean "Bo"'),
            ({"name": "e1.xlsx"}, "in this season already"),
            ({"rounds": "0"}, "rounds says"),
        ],
    )
    def test_a_wrong_request_changes_nothing(self, season, options, words):
        saved = season.first_episode().path.read_bytes()
        with pytest.raises(UsageError, match=words):
            season.new(**{"name": "x.xlsx"} | options)
        assert season.path.read_bytes() == saved and not (season.folder / "x.xlsx").exists()

    def test_it_is_not_left_behind_if_the_season_is_open_in_excel(self, season):
        (season.folder / "~$season.xlsx").touch()
        with pytest.raises(BookError, match="open in Excel"):
            season.new("e1.xlsx")
        assert not (season.folder / "e1.xlsx").exists()

    def test_a_file_that_was_there_is_left_alone(self, season):
        (season.folder / "e1.xlsx").write_text("mine")
        with pytest.raises(BookError, match="already exists"):
            season.new("e1.xlsx")
        assert (season.folder / "e1.xlsx").read_text() == "mine"


class TestOnGoogleSheets:
    def test_a_seasons_matches_may_be_links_or_files(self, google, season):
        online = google.blank()
        new_season(online.url, ["Ann", "Bo"], 2, WriteOptions())
        new_episode("scoresheet", season.folder / "f1.xlsx", online.url, "final", {}, None, WriteOptions())
        season.score("f1.xlsx", {"Ann": 1, "Bo": 0})
        new_episode("scoresheet", "google", online.url, "final", {}, None, WriteOptions())
        assert online.cell("Episodes", "B2") == (season.folder / "f1.xlsx").as_posix()
        assert google.sheet(online.cell("Episodes", "B3")).cell("Players", "B2") == 2
        online.set("Season", "B4", "Ann")
        assert Season(online.url).sync().finished
        assert "CHAMPION" in online.text("Chart")

    def test_no_sheet_is_made_if_the_season_is_open_in_excel(self, google, season):
        (season.folder / "~$season.xlsx").touch()
        with pytest.raises(BookError, match="open in Excel"):
            new_episode("scoresheet", "google", season.path, "main", {}, None, WriteOptions())
        assert not google.sheets


def test_a_warning_about_a_new_match_asks_for_no_cells_to_be_filled_in(season):
    report = season.new("e1.xlsx", game="performance-corruption", seed="7")
    assert [problem.kind for problem in report.problems] == ["warning"] and "Fill in" not in report.next_step
