"""Columns: what a player sends, and how it gets into Moves and Counted."""

import pytest

from hostkit import NeedsHost
from tests.support.formulas import FormulaMatch

HEADER = "Column, Kind, Least, Most, Choices, Default, Whole\n"
MIXED = f"""{HEADER}Bid, number, -5, 5, , 1
Door, choice, , , "red, blue, 3", red
Target, player
Say, text"""


@pytest.fixture
def match():
    match = FormulaMatch(MIXED)
    match.start()
    return match


def cells(match, seat):
    return [match.counted(1)[seat][header] for header in ("Bid", "Door", "Target", "Say")]


def test_the_start_gives_moves_the_columns_and_tells_the_players(match):
    assert match.tabs["Moves"][0][:6] == ["Round", "Player", "Bid", "Door", "Target", "Say"]
    assert "- Door: red, blue or 3. If you send none, it is red." in match.show()


def test_rows_that_were_typed_before_the_start_are_kept():
    match = FormulaMatch(MIXED).type("Moves", "Round, Player, Bid\n1, Bo, 4")
    match.start()
    assert match.tabs["Moves"][0] == ["Round", "Player", "Bid", "Door", "Target", "Say"]
    assert cells(match, 1) == [4, "red", None, None]


def test_each_kind_reaches_counted_as_a_formula_would_compare_it(match):
    match.send([1, "Ann", "-2,5", "3", "cy", "=1+1"], [1, "Bo", None, "BLUE"])
    assert [cells(match, seat) for seat in range(3)] == [
        [-2.5, 3, "Cy", "=1+1"],
        [1, "blue", None, None],
        [1, "red", None, None],
    ]


@pytest.mark.parametrize(
    ("message", "move"),
    [
        ("bid 3, door blue, target Cy", [3, "blue", "Cy", None]),
        ("Bid: 2.5", [2.5, "red", None, None]),
        ("Say: I trust Bo, 100%\nBid: 3", [3, "red", None, "I trust Bo, 100%"]),
        ("say: hello there, bid 3", [3, "red", None, "hello there"]),
        ("Say: hello!", [1, "red", None, "hello"]),
    ],
)
def test_a_message_is_read_by_the_columns(match, message, move):
    assert "Received" in match.add("Ann", message).reply
    assert cells(match, 0) == move


def test_a_default_outside_the_range_counts_for_a_blank_and_cannot_be_sent():
    match = FormulaMatch(f"{HEADER}Bid, number, 1, 9, , 0\nSay, text")
    match.start()
    assert match.send([1, "Ann", 5], [1, "Ann", 0], [1, "Bo", None, "hi"], [1, "Cy", 0]).missing == ("Cy",)
    assert [row["Bid"] for row in match.counted(1)] == [5, 0, 0]


def test_a_note_is_given_its_full_stop():
    match = FormulaMatch("Column, Kind, Default, Note\nBid, number, 0, What you risk")
    match.start()
    assert "Bid: a number. What you risk. If you send none, it is 0." in match.show()


def test_a_whole_number_is_insisted_on():
    match = FormulaMatch(f"{HEADER}Bid, number, , , , , yes")
    match.start()
    assert match.send([1, "Ann", 1.5]).missing == ("Ann", "Bo", "Cy")
    assert "Bid must be a whole number." in match.show(to="Ann")


@pytest.mark.parametrize(
    ("row", "cell"),
    [
        ("", "A1"),
        ("Random, number", "A2"),
        ("12, number", "A2"),
        ("Bid, colour", "B2"),
        ("Bid, text, 1", "C2"),
        ("Bid, number, 5, 1", "D2"),
        ("Bid, choice", "E2"),
        ("Bid, number, , , red", "E2"),
        ("Bid, choice, , , red, blue", "F2"),
        ("Bid, number, , , , lots", "F2"),
        ("Bid, player, , , , Zed", "F2"),
        ("Bid, number\nbid, text", "A3"),
    ],
)
def test_a_faulty_column_keeps_the_match_from_starting(row, cell):
    with pytest.raises(NeedsHost) as stop:
        FormulaMatch(HEADER + row).start()
    assert [problem.place for problem in stop.value.report.problems] == [f"Columns!{cell}"]


@pytest.mark.parametrize(("cell", "value"), [("B2", "text"), ("A2", "Offer"), ("E3", "red"), ("F2", None)])
def test_how_moves_are_read_is_settled_at_the_start(match, cell, value):
    match.send([1, "Ann", 2, "blue"])
    with pytest.raises(NeedsHost) as stop:
        match.set("Columns", cell, value).sync(amend=True)
    assert any(each.tab == "Columns" for each in stop.value.report.problems if each.kind == "unreadable")


def test_a_range_may_be_amended_and_the_tab_sorted(match):
    match.set("Columns", "D2", 9).sync(amend=True)
    match.tabs["Columns"][1:] = match.tabs["Columns"][:0:-1]
    match.send([1, "Ann", 9])
    assert match.tabs["Counted"][1][3] == 9 and "from -5 to 9" in match.show()


@pytest.mark.parametrize("name", ["Counted", "Calculation"])
def test_a_tab_of_the_hosts_own_is_not_overwritten(name):
    match = FormulaMatch().type(name, "My notes\nKeep these")
    with pytest.raises(NeedsHost) as stop:
        match.start()
    assert [problem.tab for problem in stop.value.report.problems] == [name]
    assert match.text(name) == "My notes\nKeep these"


@pytest.mark.parametrize("name", ["Bid (gold)", "a|b", "{x}", "[x] <y>", "Move", "2nd pick?", "x*", "Garnets", "金額"])
def test_any_name_makes_a_column_that_messages_can_fill(name):
    match = FormulaMatch([["Column", "Kind"], [name, "number"]])
    match.start()
    match.add("Ann", "4")
    assert match.counted(1)[0][name] == 4


def with_a_column_added(formula):
    """Counted was written with Bid in D and Garnets held in E, and Columns now has Door as well."""
    match = FormulaMatch(f"{HEADER}Bid, number\nDoor, text")
    match.type("Counted", "Round, Player, Random, Bid, Garnets held")
    match.typed_formulas = {(2, 4): formula}
    return match


@pytest.mark.parametrize("formula", ["=Counted!E2", "=SUM('Counted'!$E:$E)", "=VLOOKUP(B2,Counted!B:E,4,0)"])
def test_the_start_stops_once_at_a_formula_whose_column_has_moved(formula):
    match = with_a_column_added(formula)
    match.check()
    with pytest.raises(NeedsHost) as stop:
        match.start()
    (problem,) = stop.value.report.problems
    assert problem.place == "Results!D2" and 'was "Garnets held" and is now "Door"' in problem.text
    assert match.messages() == () and match.cell("Counted", "F1") == "Garnets held"
    assert match.start().messages


@pytest.mark.parametrize(
    "formula", ["=Counted!D2+E2", "=Counted!F2", '=INDEX(Counted!D2:Z2,MATCH("Garnets held",Counted!$D$1:$Z$1,0))']
)
def test_a_formula_that_reads_what_it_did_does_not_stop_the_start(formula):
    assert "Results!D2" not in [problem.place for problem in with_a_column_added(formula).start().problems]


@pytest.mark.parametrize("formula", ["=Counted!D2", '=INDEX(Counted!2:2,MATCH("Bid",Counted!$1:$1,0))'])
def test_a_column_with_a_new_name_gives_a_warning(formula):
    match = with_a_column_added(formula)
    match.tabs["Columns"][1:] = [["Offer", "number"]]
    assert [(each.kind, '"Bid"' in each.text) for each in match.start().problems if each.tab == "Results"] == [
        ("warning", True)
    ]
