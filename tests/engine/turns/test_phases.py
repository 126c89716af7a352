"""Phases, and who owes what, in a game that the host closes."""

import pytest

from hostkit import NeedsHost
from hostkit.games import catalogue, register
from hostkit.kit import Game, Row, column, sealed, turn
from hostkit.testing.memory import MemoryMatch


class Sign(Row, tab="Signs"):
    number: int = column("Any number.")


class Pick(Row, tab="Picks"):
    number: int = column("Any number.")


class Price(Row, tab="Prices"):
    stall: int = column("1 or 2.")


class Market(Game):
    """All show a sign, the highest picks, and then those with garnets price two stalls.

    A pick of 0 ends the match, and one of 2 has the signs shown again.
    """

    name = "market"

    def open_round(self):
        self.signs = {}
        self.host.add_phase(Sign, self.players, then=self.reveal)

    @turn(Sign, default=Sign(number=0))
    def sign(self, player, row):
        self.signs[player] = row.number

    def reveal(self):
        self.host.announce(f"The signs add up to {sum(self.signs.values())}.")
        self.host.give_turns(Pick, max(self.signs, key=self.signs.get))

    @turn(Pick)
    def pick(self, player, row):
        if row.number == 2:
            self.open_round()
        elif not row.number:
            self.host.end_match()

    @sealed(Price, one_row_per="stall", owed="with default")
    def price(self, player, row):
        pass

    def owes(self, player, kind):
        return bool(self.host.garnets(player)) and sum(author == player for author, _ in self.host.legal(Price)) < 2

    def close_round(self):
        return {"signs": self.signs}

    def scores(self):
        return {player: seat for seat, player in enumerate(self.players)}


@pytest.fixture
def match(monkeypatch):
    monkeypatch.setattr(catalogue, "_registered", {})
    register(Market)
    tabs = dict.fromkeys(("Signs", "Picks"), "Round, Player, Number") | {"Prices": "Round, Player, Stall"}
    match = MemoryMatch("market", {"Players": "Player, Garnets, Left after round\nAnn, 1\nBo, 1\nCy, 0", **tabs})
    match.start()
    return match


def signed(match):
    return match.type("Signs", "1, Cy, 1\n1, Ann, 2\n1, Bo, 4")


def test_a_phase_is_in_any_order_and_is_revealed_after_its_last_move(match):
    assert match.type("Signs", "1, Cy, 1\n1, Ann, 2\n1, Cy, 9").sync().missing == ("Bo",)
    assert "add up" not in match.show()
    assert match.type("Signs", "1, Bo, 4").sync().missing == ("Bo",)
    assert "The signs add up to 7." in match.show()
    assert match.refused() == [("Signs", 4)]


def test_a_move_for_another_phase_is_refused(match):
    match.type("Picks", "1, Ann, 1").sync()
    assert "Your move now is in Signs." in match.show(to="Ann")


def test_help_leaves_out_the_moves_of_other_phases(match):
    reply = match.add("Ann", "help").reply
    assert "sign: number" in reply and "pick" not in reply


def test_defaults_end_a_phase_but_a_turn_with_none_holds_the_round(match):
    match.type("Signs", "1, Bo, 4").resolve(allow_missing=True)
    assert "The signs add up to 4." in match.show()
    with pytest.raises(NeedsHost) as stop:
        match.resolve(through="end", allow_missing=True)
    assert (stop.value.report.round, stop.value.report.missing) == (1, ("Bo",))


def test_half_of_what_is_owed_is_missing_and_nothing_to_send_is_not(match):
    signed(match).type("Picks", "1, Bo, 1").type("Prices", "1, Ann, 1\n1, Ann, 2\n1, Bo, 1\n1, Bo, 1")
    report = match.remind()
    assert report.missing == ("Bo",)
    assert [(each.to, "only part" in each.text) for each in report.messages if "Reminder" in each.text] == [
        ("Bo", True)
    ]
    assert "You owe nothing more" in match.status("Cy")
    with pytest.raises(NeedsHost):
        match.resolve()
    assert match.type("Prices", "1, Bo, 2").sync().closed == ()
    assert match.resolve().closed == (1,)


def test_a_match_with_no_fixed_rounds_runs_until_the_game_ends_it(match):
    match.type("Picks", "1, Bo, 1")
    signed(match).play(1)
    match.resolve(allow_missing=True)
    result = match.type("Picks", "2, Ann, 0").play()
    assert (result["finished"], len(result["rounds"])) == (True, 2)


def test_a_phase_does_not_wait_for_a_leaver(match):
    signed(match).type("Picks", "1, Bo, 1").play(1)
    assert match.set("Players", "C3", 1).sync().missing == ("Ann", "Cy")


def test_moves_of_two_phases_that_are_read_together_go_in_the_order_of_play(match):
    signed(match).type("Signs", "1, Ann, 9").type("Picks", "1, Bo, 2")
    assert (match.sync().missing, match.refused()) == (("Bo", "Cy"), [])
