"""Finding tabs and columns."""

import pytest

from hostkit import BookError, NeedsHost
from hostkit.testing.memory import MemoryMatch
from tests.support.corruption import GAME, bid, corruption, scores


def test_any_order_case_or_spacing_under_a_title_beside_the_hosts_own_columns():
    match = corruption()
    del match.tabs["Bids"]
    match.tabs[" BIDS"] = [
        ["Bids of match 6"],
        [],
        [None, *"hgfedcba", "checked", " PLAYER", "round "],
        [None, *[None] * 7, 1, "yes", "Ann", None],
        [None, *[None] * 8, "only my own note"],
        [None, *[None] * 10, 2],
    ]
    assert scores(match.play(1))["Ann"] == 30
    assert match.cell(" BIDS", "L4") == 1


def test_a_workbook_typed_from_scratch_needs_only_the_game_and_the_players():
    match = MemoryMatch(GAME, {"Players": "Player\nAnn\nBo\nCy"}, {"seed": None})
    other = match.twin()
    match.start()
    other.start()
    assert len(match.cell("Match", "B3")) > 32
    assert match.tabs["Performers"] != other.tabs["Performers"]
    assert match.check().missing == ("Ann", "Bo", "Cy")


def test_a_short_seed_is_warned_about_when_it_deals():
    report = MemoryMatch(GAME, {"Players": "Player\nAnn\nBo\nCy"}, {"seed": 123456}).start()
    assert [problem.place for problem in report.problems if problem.kind == "warning"] == ["Match!B3"]


@pytest.mark.parametrize(
    ("cell", "header", "kind", "place", "words"),
    [
        ("B1", "Plyer", "unreadable", "Bids!B1", 'meant to be "Player"'),
        ("D1", "a", "unreadable", "Bids!D1", "C1 is headed A too"),
        ("C1", "chips on the first", "unreadable", "Bids!A1", 'no "A" column'),
        ("K1", "Tme", "warning", "Bids!K1", 'meant to be "Time"'),
    ],
)
def test_a_header_that_would_drop_moves(cell, header, kind, place, words):
    assert words in corruption(bid(1, "Ann", A=1)).set("Bids", cell, header).problems(kind)[place]


def test_a_tab_whose_name_is_nearly_right():
    match = corruption(bid(1, "Ann", A=1))
    match.tabs["Bid"] = match.tabs.pop("Bids")
    assert 'belong in "Bids"' in match.problems("warning")["Bid"]


def test_two_tabs_of_one_name():
    assert "both read as Bids" in corruption(**{"Bids ": "Round, Player"}).problems("unreadable")["Bids!A1"]


@pytest.mark.parametrize(
    ("game", "words"), [("performance corrupt", f'Did you mean "{GAME}"'), (None, "No game is named")]
)
def test_an_unknown_game(game, words):
    with pytest.raises(NeedsHost) as stop:
        MemoryMatch(game, {}).sync()
    assert words in stop.value.report.problems[0].text


def test_too_many_rows():
    with pytest.raises(BookError, match="at most 20,000"):
        corruption(*[bid(1, "Ann")] * 20_000).check()
