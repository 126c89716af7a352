"""Amended matches, edited cells, missing files and damage."""

import shutil

import openpyxl
import pytest

from hostkit import BookError, UsageError
from hostkit.parsing.standard import FORMAT
from hostkit.season import Season


@pytest.fixture
def amended(season):
    """Episode 2 began with Ann on 9, and then episode 1 was amended to give her 2 more."""
    season.first_episode().new("e2.xlsx")
    season.match("e2.xlsx").start()
    season.set("Scores", "C2", 60, "e1.xlsx").match("e1.xlsx").sync(amend=True)
    return season


class TestAnAmendedMatch:
    def test_it_flows_through_with_corrections_for_those_concerned(self, amended):
        (message,) = amended.sync().messages
        assert message.to == "Ann"
        assert message.text.startswith("Correction") and message.text.endswith("You now have 11 garnets.")
        assert amended.column("garnets")["Ann"] == 11

    def test_a_later_match_that_no_longer_fits_is_named(self, amended):
        ((place, text),) = amended.problems("warning")
        assert place == "Episodes!B3"
        assert text.startswith("Ann began e2.xlsx with 9 garnets, 2 fewer than the season's 11. Type 11 for Ann")
        assert "audit fail" in text and text.endswith("Episode 1, From Ann, To Bank, Garnets 2.")

    def test_the_match_can_be_mended(self, amended):
        amended.set("Players", "B2", 11, "e2.xlsx").match("e2.xlsx").sync(amend=True)
        assert amended.sync().problems == ()

    def test_or_the_match_can_stand(self, amended):
        assert amended.type("Transfers", [1, "Ann", "Bank", 2]).sync().problems == ()

    def test_garnets_that_were_spent_and_never_owned_hold_up_the_next_match(self, season):
        season.new("e1.xlsx", stakes="none")
        season.set("Players", "B2", 8, "e1.xlsx").type("Transfers", [1, "Ann", "Bo", 7], name="e1.xlsx")
        season.score("e1.xlsx", {"Ann": 4, "Bo": 3, "Cy": 2, "Di": 1})
        assert season.column("garnets")["Ann"] == -2
        assert "Ann would start below 0" in season.stop(season.new, "e2.xlsx").next_step
        season.type("Transfers", [0, "Bank", "Ann", 3]).new("e2.xlsx")
        assert season.seats("e2.xlsx")["Ann"] == 1

    def test_a_reopened_match_is_taken_back(self, season):
        season.first_main_match().sync()
        season.match("e1.xlsx").undo()
        assert all("no longer holds" in message.text for message in season.sync().messages)
        assert set(season.column("garnets").values()) == {5}


class TestAnEditedCell:
    def test_it_stops_the_run_until_it_is_accepted(self, season):
        season.first_episode().sync()
        saved = season.set("Episodes", "C2", "Di").path.read_bytes()
        report = season.stop(season.sync)
        assert {change.to for change in report.changes} == {None, "Di"}
        assert [(problem.kind, problem.place) for problem in report.problems] == [("changed", "Episodes!A2")]
        assert season.path.read_bytes() == saved
        assert season.check().needs_host and season.column("out")["Di"] == 1

        assert {message.to for message in season.sync(amend=True).messages} == {None, "Cy", "Di"}
        assert season.column("out") == {"Ann": None, "Bo": None, "Cy": 1, "Di": None}

    def test_a_later_match_cannot_seat_a_player_who_is_out(self, season):
        season.first_episode().new("e2.xlsx")
        ((place, text),) = season.set("Episodes", "C2", "Di").problems("unreadable")
        assert place == "Episodes!B3" and text.startswith("Cy plays in this match, but went out in episode 1.")

    def test_a_player_can_be_renamed(self, season):
        season.first_episode().set("Players", "A2", "Anne")
        assert season.problems("unreadable")[0][1].startswith('"Ann" is not in the season.')
        season.set("Players", "C2", "Ann").sync(amend=True)
        assert season.column("garnets") == {"Anne": 9, "Bo": 8, "Cy": 7, "Di": 0}

    def test_every_unreadable_one_is_listed_and_the_season_stays_as_it_was(self, season):
        season.first_episode().sync()
        chart = season.text("Chart")
        season.set("Season", "B5", "burnt").type("Season", ["champoin", "Ann"]).set("Players", "B3", "five")
        season.type("Episodes", [1, "e9.xlsx"]).type("Transfers", [1, "Anm", "Bo", 1])
        places = {problem.place for problem in season.stop(season.sync).problems}
        assert places == {"Season!B5", "Season!A8", "Players!B3", "Episodes!A3", "Episodes!B3", "Transfers!B2"}
        assert season.text("Chart") == chart


class TestTheFiles:
    def test_a_match_that_has_gone_is_remembered(self, season):
        before = season.first_episode().data(full=True)
        season.sync()
        (season.folder / "e1.xlsx").unlink()
        (problem,) = season.sync().problems
        assert (problem.kind, problem.place) == ("warning", "Episodes!B2")
        assert season.data(full=True) == before

    def test_a_match_that_was_never_read_is_an_unreadable_cell(self, season):
        season.type("Episodes", [1, "gone.xlsx"], [2, "season.xlsx"])
        assert [place for place, _ in season.problems("unreadable")] == ["Episodes!B2", "Episodes!B3"]
        assert season.stop(season.data, full=True).needs_host

    def test_the_folder_can_be_moved_from_windows(self, season, tmp_path_factory):
        season.new("matches/e1.xlsx")
        season.set("Episodes", "B2", "matches\\e1.xlsx")
        moved = shutil.move(season.folder, tmp_path_factory.mktemp("elsewhere") / "show")
        assert Season(moved / "season.xlsx").sync().problems == ()

    def test_only_a_sync_with_news_writes(self, season):
        saved = season.first_episode().path.read_bytes()
        assert season.sync(dry_run=True).messages and not season.check().messages
        assert season.path.read_bytes() == saved
        season.sync()
        saved = season.path.read_bytes()
        assert season.sync().messages == () and season.path.read_bytes() == saved

    def test_a_tab_of_the_hosts_is_never_overwritten(self, season):
        book = openpyxl.load_workbook(season.path)
        del book["Chart"]
        book.create_sheet("chart")["A1"] = "mine"
        book.save(season.path)
        saved = season.path.read_bytes()
        assert [problem.tab for problem in season.stop(season.sync).problems] == ["chart"]
        assert season.stop(season.new, "e1.xlsx") and not (season.folder / "e1.xlsx").exists()
        assert season.path.read_bytes() == saved

    def test_a_damaged_journal_is_refused(self, season):
        with pytest.raises(BookError, match="Journal tab is damaged"):
            season.set("Journal", "C4", "{}").sync()

    def test_a_newer_format_is_refused(self, season):
        with pytest.raises(BookError, match="newer hostkit"):
            season.set("Season", "B3", FORMAT + 1).check()

    def test_a_match_is_not_a_season(self, season):
        season.new("e1.xlsx")
        with pytest.raises(UsageError, match="not a season's workbook"):
            Season(season.folder / "e1.xlsx").sync()
