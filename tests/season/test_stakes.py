"""What is at stake in each stage of a season, whatever the game."""

import json

import pytest

import hostkit
from hostkit.games import register
from hostkit.kit import Game, gift_token, pick_candidate, pick_opponent
from hostkit.testing.memory import MemoryMatch

STAKES = ("Token", "Candidate", "opponent")


class Race(Game):
    """The first seat wins."""

    name, rounds = "first-seat-wins", range(1, 2)

    def close_round(self):
        return {}

    def scores(self):
        return {player: -seat for seat, player in enumerate(self.players)}


class OwnFinish(Race):
    """The first seat wins, by steps of its own."""

    name = "first-seat-wins-its-own-way"

    def finish(self):
        self.host.outcome.place([player] for player in self.players)
        self.host.outcome.tokens[self.players[0]] = 2
        pick_candidate(self.host, self.players[1:])
        gift_token(self.host)
        pick_opponent(self.host)


def assert_only_a_winner(match, winner):
    result = json.loads(match.export(full=True))
    assert result["winners"] == [winner]
    assert {each["tokens"] for each in result["players"].values()} == {0}
    assert (result["elimination_candidate"], result["death_match_opponent"], result["pending"]) == (None, None, [])
    said = [message["text"] for message in result["messages"]]
    shown = "".join([*said, match.export(format="md"), str(match.state().standings)])
    assert not [word for word in STAKES if word in shown]


@pytest.mark.parametrize("game", [Race, OwnFinish])
def test_any_game_can_be_played_for_no_stakes(game, registered):
    match = MemoryMatch(game.name, {"Players": "Player\nAnn\nBo\nCy"}, {"stakes": "none"})
    match.play()
    assert_only_a_winner(match, "Ann")


def test_a_death_match_and_a_final_have_no_stakes(season, registered):
    season.first_main_match().new("dm.xlsx", "death-match", Race.name)
    season.match("dm.xlsx").resolve(allow_missing=True)
    first = next(iter(season.seats("dm.xlsx")))
    assert_only_a_winner(season.match("dm.xlsx"), first)
    season.new("final.xlsx", "final", Race.name, ["Bo", "Ann"])
    season.match("final.xlsx").resolve(allow_missing=True)
    assert_only_a_winner(season.match("final.xlsx"), "Bo")


def test_the_opponent_leads_a_duel(season):
    season.first_main_match().new("dm.xlsx", "death-match", "black-and-white")
    assert season.settings("dm.xlsx")["first leader"] == "Cy"


def test_a_winner_who_gives_a_token_to_nobody_leaves_everyone_else_open_to_the_pick(season):
    season.new("e1.xlsx")
    season.score("e1.xlsx", {"Ann": 40, "Bo": 30, "Cy": 20, "Di": 10}, gift="nobody", opponent="Bo")
    season.set("Episodes", "C2", "Bo").sync()
    assert season.results(1) == {"Ann": "won", "Bo": "survived", "Cy": "safe", "Di": "eliminated"}
    assert "Ann holds a Token of Life." in season.text("Public")


def test_a_season_needs_a_finished_match_s_game_only_once_the_match_has_changed(season, registered, monkeypatch):
    season.new("e1.xlsx", game=Race.name)
    season.type("Decisions", ["token gift", "Bo"], ["death match opponent", "Cy"], name="e1.xlsx")
    season.match("e1.xlsx").resolve(allow_missing=True)
    season.sync()
    with monkeypatch.context() as another_day:
        another_day.setattr("hostkit.games.catalogue._registered", {})
        assert season.set("Episodes", "C2", "Cy").sync().problems == ()
        assert season.column("out") == {"Ann": None, "Bo": None, "Cy": None, "Di": 1}
        assert season.new("e2.xlsx").problems == ()
    season.match("e1.xlsx").undo()
    monkeypatch.setattr("hostkit.games.catalogue._registered", {})
    ((place, text),) = season.problems("warning")
    assert place == "Episodes!B2" and "not installed" in text


def by_hand(season, stage, **settings):
    """List a match between Cy and Di, with the garnets that they hold, under episode 1."""
    hostkit.new("scoresheet", season.folder / "own.xlsx", players=["Cy", "Di"], settings=settings)
    season.first_main_match().set("Players", "B2", 7, "own.xlsx").set("Players", "B3", 6, "own.xlsx")
    return season.type("Episodes", [1, "own.xlsx", None, stage])


@pytest.mark.parametrize("stage", ["death-match", "final"])
def test_the_host_hears_of_stakes_in_a_match_listed_by_hand_before_it_starts(season, stage):
    ((place, text),) = by_hand(season, stage).problems("warning")
    assert place == "Episodes!D3" and 'set "stakes" to none' in text


def test_the_host_hears_of_tokens_that_an_override_gives_in_a_death_match(season):
    by_hand(season, "death-match", stakes="none").score("own.xlsx", {"Cy": 2, "Di": 1})
    assert season.problems("warning") == []
    season.type("Overrides", [1, "Cy", "tokens", 1, "a slip"], name="own.xlsx").match("own.xlsx").sync()
    ((place, text),) = season.problems("warning")
    assert place == "Episodes!D3" and "Overrides" in text


@pytest.fixture
def registered(monkeypatch):
    monkeypatch.setattr("hostkit.games.catalogue._registered", {})
    register(Race)
    register(OwnFinish)
