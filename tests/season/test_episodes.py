"""The rules of a season."""

import json

import pytest

from hostkit.season import match_results


class TestTheMainMatch:
    def test_its_garnets_and_tokens_count_once_it_has_finished(self, season):
        season.first_main_match()
        assert season.column("garnets") == {"Ann": 9, "Bo": 8, "Cy": 7, "Di": 6}
        assert season.results(1) == {"Ann": "won", "Bo": "token"}
        (question,) = season.sync().pending
        assert question.options == ("Di", "Cy")
        assert "Di is the Elimination Candidate." in season.show(round=1)
        assert season.show(to="ann", latest=True).endswith("left you 4 garnets up. You now have 9 garnets.")

    def test_nothing_of_it_shows_before_then(self, season):
        season.new("e1.xlsx", title="A Surprise")
        season.match("e1.xlsx").start()
        season.sync()
        tabs = ("Public", "Standings", "Chart", "Ledger", "DM Ann", "DM Bo", "Journal")
        before = [season.text(tab) for tab in tabs], season.data(full=True)
        season.type("Transfers", [1, "Ann", "Bo", 3, "a bribe"], name="e1.xlsx").match("e1.xlsx").sync()
        season.sync()
        assert ([season.text(tab) for tab in tabs], season.data(full=True)) == before
        assert "Surprise" not in f"{before[0][:-1]} {before[1]}"

    def test_the_post_waits_for_its_decisions(self, season):
        season.new("e1.xlsx")
        season.score("e1.xlsx", {"Ann": 40, "Bo": 30, "Cy": 20, "Di": 10})
        season.set("Episodes", "C2", "Cy")
        assert "e1.xlsx to its end, decisions included" in season.sync().next_step
        assert season.show(round=1) == ""
        assert season.column("garnets") == {"Ann": 9, "Bo": 8, "Cy": 7, "Di": 6}

    def test_a_token_lasts_for_one_episode(self, season):
        season.first_episode().second_episode()
        assert season.results(2) == {"Ann": "eliminated", "Bo": "won", "Cy": "token"}

    def test_with_nothing_at_stake_nobody_is_out(self, season):
        season.new("e1.xlsx", stakes="none")
        season.score("e1.xlsx", {"Ann": 4, "Bo": 3, "Cy": 2, "Di": 1})
        assert season.results(1) == {"Ann": "won", "Bo": "safe", "Cy": "safe", "Di": "safe"}
        assert "4 players remain" in season.sync().next_step
        season.set("Episodes", "C2", "Cy")
        assert season.problems("unreadable") == [("Episodes!C2", "Episode 1 has no Death Match. Clear this cell.")]


class TestTheDeathMatch:
    @pytest.mark.parametrize(("ruling", "cy"), [("removed", 7), ("to winner", 13)])
    def test_its_loser_is_out(self, season, ruling, cy):
        season.set("Season", "B5", ruling).first_episode()
        assert season.data(full=False)["players"] == {
            "Ann": {"garnets": 9, "out": None, "place": None},
            "Bo": {"garnets": 8, "out": None, "place": None},
            "Cy": {"garnets": cy, "out": None, "place": None},
            "Di": {"garnets": 0, "out": 1, "place": 4},
        }
        assert season.results(1) == {"Ann": "won", "Bo": "token", "Cy": "survived", "Di": "eliminated"}

    def test_its_winner_must_be_one_of_the_two(self, season):
        season.first_main_match().set("Episodes", "C2", "Ann")
        (problem,) = season.stop(season.sync).problems
        assert (problem.place, problem.text) == ("Episodes!C2", "Ann is not in this Death Match. Type Di or Cy.")
        assert problem.text in season.text("Problems")

    def test_its_own_stage_decides_it(self, season):
        season.first_main_match().new("d1.xlsx", "death-match")
        assert season.seats("d1.xlsx") == {"Di": 6, "Cy": 7}
        assert season.settings("d1.xlsx")["stakes"] == "none"
        season.score("d1.xlsx", {"Di": 10, "Cy": 0})
        assert season.column("out") == {"Ann": None, "Bo": None, "Cy": 1, "Di": None}
        assert season.column("garnets")["Di"] == 7

    def test_a_tie_may_be_played_again(self, season):
        season.first_main_match().new("d1.xlsx", "death-match")
        season.score("d1.xlsx", {"Di": 1, "Cy": 1})
        assert "Di and Cy have tied" in season.sync().next_step
        season.new("d2.xlsx", "death-match")
        season.score("d2.xlsx", {"Di": 1, "Cy": 2})
        assert season.column("out")["Di"] == 1

    def test_the_hosts_word_stands_over_the_stage(self, season):
        season.first_main_match().new("d1.xlsx", "death-match")
        season.score("d1.xlsx", {"Di": 2, "Cy": 1})
        season.set("Episodes", "C3", "Cy")
        assert season.column("out")["Di"] == 1
        assert [place for place, _ in season.problems("warning")] == ["Episodes!C3"]

    def test_a_later_episode_waits_for_it(self, season):
        season.first_episode().second_episode().set("Episodes", "C2", None).sync(amend=True)
        assert season.column("garnets") == {"Ann": 9, "Bo": 8, "Cy": 7, "Di": 6}
        assert season.problems("warning") == [("Episodes!A3", "Episode 2 counts only once episode 1 is over.")]


class TestTransfers:
    def test_episode_0_is_before_the_first_match(self, season):
        season.type("Transfers", [0, "Ann", "Bo", 2], [1, "Ann", "Cy", 1]).new("e1.xlsx")
        assert season.seats("e1.xlsx") == {"Ann": 3, "Bo": 7, "Cy": 5, "Di": 5}

    def test_they_come_before_the_elimination_and_only_the_parties_are_told(self, season):
        season.first_episode().type("Transfers", [1, "Di", "Ann", 6, "avenge me"]).sync()
        assert season.column("garnets") == {"Ann": 15, "Bo": 8, "Cy": 7, "Di": 0}
        assert "You received 6 garnets from Di (avenge me). You now have 15 garnets." in season.show(to="Ann")
        for tab in ("Public", "Standings", "Chart", "DM Bo", "DM Cy"):
            assert "avenge" not in season.text(tab)
        assert "avenge" not in json.dumps(season.data(full=False))

    def test_they_may_come_on_either_side_of_a_death_match_stage(self, season):
        season.first_main_match().type("Transfers", [1, "Ann", "Cy", 2]).new("d1.xlsx", "death-match")
        assert season.seats("d1.xlsx") == {"Di": 6, "Cy": 9}
        season.score("d1.xlsx", {"Di": 10, "Cy": 20})
        assert season.type("Transfers", [1, "Di", "Bo", 7]).sync().problems == ()
        assert season.column("garnets") == {"Ann": 7, "Bo": 15, "Cy": 11, "Di": 0}

    @pytest.mark.parametrize(
        ("row", "reason"),
        [
            ([2, "Bo", "Cy", 11], "Bo has only 10 garnets"),
            ([2, "Bo", "Bo", 1], "to themselves"),
            ([2, "Bo", "Cy", 0], "1 garnet or more"),
            ([2, "Bo", "Di", 1], "Di is not in the season"),
        ],
    )
    def test_an_illegal_one_is_void(self, season, row, reason):
        (problem,) = season.first_episode().second_episode().type("Transfers", row).sync().problems
        assert (problem.kind, problem.place) == ("illegal", "Transfers!D2")
        assert reason in problem.text
        assert season.column("garnets") == {"Ann": 0, "Bo": 10, "Cy": 8, "Di": 0}

    def test_one_for_an_episode_to_come_is_pointed_out(self, season):
        season.type("Transfers", [33, "Ann", "Bo", 1])
        assert [place for place, _ in season.problems("warning")] == ["Transfers!A2"]

    def test_sorting_them_changes_nothing(self, season):
        season.type("Transfers", [0, "Bank", "Ann", 4], [0, "Ann", "Bo", 9]).sync()
        for cell, value in {"B2": "Ann", "C2": "Bo", "D2": 9, "B3": "Bank", "C3": "Ann", "D3": 4}.items():
            season.set("Transfers", cell, value)
        report = season.sync()
        assert report.messages == report.problems == ()


class TestLeavers:
    def test_those_who_go_out_together_share_a_place(self, season):
        season.set("Season", "B5", "to winner").first_episode().sync()
        season.set("Episodes", "E2", "Bo").sync()
        assert season.column("place") == {"Ann": None, "Bo": 3, "Cy": None, "Di": 3}
        assert season.column("garnets") == {"Ann": 9, "Bo": 0, "Cy": 13, "Di": 0}
        assert season.show(latest=True) == "Bo has left the season."

    def test_a_death_match_is_off_if_one_of_its_players_quits(self, season):
        season.first_main_match().set("Episodes", "E2", "Di").new("e2.xlsx")
        assert season.results(1) == {"Ann": "won", "Bo": "token", "Cy": "safe", "Di": "eliminated"}
        assert season.seats("e2.xlsx") == {"Ann": 9, "Bo": 8, "Cy": 7}

    def test_nobody_goes_out_twice(self, season):
        season.first_episode().second_episode().set("Episodes", "E3", "Di")
        ((place, text),) = season.problems("unreadable")
        assert place == "Episodes!E3" and text.startswith("Di went out in episode 1 already.")

    def test_one_who_leaves_a_match_leaves_the_season(self, season, monkeypatch):
        season.first_episode()
        exported_as(monkeypatch, lambda text: json.loads(text) | {"left": ["Bo"]})
        assert season.column("out") == {"Ann": None, "Bo": 1, "Cy": None, "Di": 1}

    def test_a_substitute_takes_the_seat_and_its_garnets(self, season, monkeypatch):
        season.first_main_match().set("Episodes", "C2", "Eve")
        exported_as(monkeypatch, lambda text: json.loads(text.replace("Cy", "Eve")) | {"substitutes": {"Cy": "Eve"}})
        assert season.sync().problems == ()
        assert season.column("garnets") == {"Ann": 9, "Bo": 8, "Cy": 0, "Eve": 7, "Di": 0}
        assert season.column("place") == {"Ann": None, "Bo": None, "Cy": None, "Eve": None, "Di": 4}
        assert season.show(to="Cy") == "You start the season with 5 garnets."
        monkeypatch.undo()
        (season.folder / "e1.xlsx").unlink()
        season.new("e2.xlsx")
        assert season.seats("e2.xlsx") == {"Ann": 9, "Bo": 8, "Eve": 7}


def exported_as(monkeypatch, change):
    monkeypatch.setattr(match_results, "_finished", {})
    monkeypatch.setattr(match_results, "render_export", lambda data, _: json.dumps(change(json.dumps(data))))


class TestTheFinal:
    def test_its_games_share_an_episode_and_the_host_names_the_champion(self, season):
        season.first_episode().second_episode().new("f1.xlsx", "final")
        assert season.seats("f1.xlsx") == {"Bo": 10, "Cy": 8}
        season.score("f1.xlsx", {"Bo": 10, "Cy": 0})
        season.new("f2.xlsx", "final")
        assert season.seats("f2.xlsx") == {"Bo": 11, "Cy": 8}
        assert season.data(full=False)["champion"] is None

        assert season.set("Season", "B4", "cy").sync().finished
        assert season.column("place") == {"Ann": 3, "Bo": 2, "Cy": 1, "Di": 4}
        assert season.data(full=False)["episodes"][2:] == [
            {"episode": 3, "title": "The final", "results": {"Bo": "eliminated", "Cy": "won"}}
        ]

    def test_it_may_be_played_elsewhere(self, season):
        season.first_episode().second_episode().set("Season", "B4", "Cy").sync()
        assert season.text("Chart").splitlines()[2:7] == [
            "Place | Player | Ep. 1 | Ep. 2 | Ep. 3 | Garnets",
            "1st | Cy | SURVIVED | TOKEN | CHAMPION | 8",
            "2nd | Bo | TOKEN | WON | FINALIST | 10",
            "3rd | Ann | WON | LEFT",
            "4th | Di | OUT",
        ]
        assert season.text("Standings").splitlines()[3:7] == [
            "1 | Cy | 8 | 1 | Champion",
            "2 | Bo | 10 | 1 | Finalist",
            "3 | Ann | 1 | Left in episode 2",
            "4 | Di | Eliminated in episode 1",
        ]

    def test_the_champion_must_still_be_in(self, season):
        season.first_episode().set("Season", "B4", "Di")
        assert season.problems("unreadable") == [("Season!B4", "Di is out of the season. Type Ann, Bo or Cy.")]
