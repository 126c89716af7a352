from datetime import datetime, time

import pytest

from hostkit.grid import Broken
from tests.support.corruption import bid, corruption, scores


def test_every_unreadable_cell_is_reported_at_once_with_the_nearest_valid_value():
    match = corruption(bid(1, "Anne", A="thre", B=-1), settings={"pressure": "nxt round", "stat flor": "zero"})
    match.type("Queries", "1, Bo, Z, cutenes, soon").type("Transfers", "1, Ann, Bnk").type("Decisions", "gift, Cy")
    assert match.problems("unreadable") == {
        "Match!B4": 'pressure says "nxt round". Did you mean "next round"? Type this round or next round.',
        "Match!A5": 'There is no setting "stat flor". Did you mean "stat floor"?',
        "Bids!B2": 'Player says "Anne". Did you mean "Ann"? Type a name from the Players tab.',
        "Bids!C2": 'A says "thre". Did you mean 3? Type a whole number, 0 or more.',
        "Bids!D2": 'B says "-1". Type a whole number, 0 or more.',
        "Queries!C2": 'Performer says "Z". Type A, B, C, D, E, F, G or H.',
        "Queries!D2": 'Stat says "cutenes". Did you mean "Cuteness"? '
        "Type Coolness, Beauty, Cuteness, Cleverness or Toughness.",
        "Queries!E2": 'Time says "soon". Type a date and time, such as 2026-03-02 20:00.',
        "Transfers!C2": 'To says "Bnk". Did you mean "Bank"? Type a name from the Players tab, or Bank.',
        "Transfers!D2": "Garnets is blank. Type a whole number, 0 or more.",
        "Decisions!A2": 'Question says "gift". Did you mean "token gift"? '
        "Type elimination candidate, tiebreaker, token gift or death match opponent.",
    }


@pytest.mark.parametrize(
    "typed", [2, 2.0, 1.9999999999999998, " 2\xa0", "2.0", "2,00", "+2", "2 chips", "\u200b2", "\uff12", "\uff12 chips"]
)
def test_spellings_of_a_number(typed):
    assert scores(corruption(bid("R1", "Ann", A=typed, B="-"), bid("round 1", "@bo", A=1)).play(1))["Ann"] == 20


@pytest.mark.parametrize(
    ("found", "cause"),
    [
        (2.5, '"2.5"'),
        ("2.000", '"2.000"'),
        ("2 garnets", '"2 garnets"'),
        (True, '"TRUE"'),
        (1e300, '"1e+300"'),
        ("9" * 9000, '999..."'),
        (datetime(2026, 3, 4), "turned it into a date"),
        (Broken("the error #REF!"), "holds the error #REF!"),
    ],
)
def test_what_is_no_number_is_never_repaired(found, cause):
    assert cause in corruption(bid(1, "Ann", A=found)).problems("unreadable")["Bids!C2"]


@pytest.mark.parametrize(
    "typed", ["03/04/2026 10:00", "2026-02-30 10:00", "2026-03-02", "2026-03-02 13:00 pm", time(9)]
)
def test_a_doubtful_time_is_not_guessed(typed):
    assert list(corruption(bid(1, "Ann", typed)).problems("unreadable")) == ["Bids!K2"]


@pytest.mark.parametrize(
    ("typed", "hint"), [("London", '"Europe/London"'), ("EST", "summer time"), ("../x", "Region/City")]
)
def test_time_zones(typed, hint):
    assert hint in corruption(settings={"time zone": typed}).problems("unreadable")["Match!B4"]


def test_accents_match_whether_composed_or_not():
    assert scores(corruption(bid(1, "ZOE\u0308", A=1), players="Zoë 0, Bo 0, Cy 0").play(1))["Zoë"] == 30


def test_a_name_with_a_comma_can_be_an_answer():
    match = corruption(Players=[["Player"], ["Smith, J"], ["Bo"], ["Cy"]])
    assert (
        match.type("Decisions", [["elimination candidate", "smith, j"]]).play()["elimination_candidate"] == "Smith, J"
    )


@pytest.mark.parametrize(
    ("players", "cell", "words"),
    [
        ("Ann\nBo\nann", "A4", "Row 2 is for"),
        ("Ann\nBo\nbank", "A4", "garnet account"),
        ("Ann\nBo", "A1", "takes 3 to 100 players, and this tab lists 2"),
        ("\n".join(f"P{n}" for n in range(101)), "A1", "lists 101"),
        ("Ann, bo\nBo\nCy", "B2", "already means Bo"),
    ],
)
def test_a_roster_that_cannot_be_played(players, cell, words):
    assert words in corruption(Players=f"Player, Aliases\n{players}").problems("unreadable")[f"Players!{cell}"]
