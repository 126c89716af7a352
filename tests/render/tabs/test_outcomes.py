import copy

import pytest

from hostkit.testing.memory import MemoryMatch

BIDS = "Round, Player, Bid, Void, Status, hostkit says, Reveal, Time"


@pytest.fixture
def match():
    tabs = {
        "Players": "Player, Garnets\nAnn, 5\nBo, 5\nCy, 5",
        "Bids": f"{BIDS}\n1, Ann, 3, , mine\n1, Ann, 4\n1, Bo, 2, , , , , 2020-01-04 09:00\n1, Bo, 1, x\n2, Cy, 1",
        "Deadlines": "Round, Deadline, Player\n1, 2020-01-03 09:00, Bo",
        "Inbox": "Round, Player, Message, hostkit says",
    }
    match = MemoryMatch("megagem", tabs)
    match.sync()
    return match


def outcomes(match):
    return [(match.cell("Bids", f"F{row}") or "").partition(":")[0] for row in range(2, 7)]


def test_each_played_row_is_marked_and_the_hosts_column_is_kept(match):
    assert outcomes(match) == ["replaced", "counted", "REFUSED", "", ""]
    assert "deadline" in match.cell("Bids", "F4")
    assert match.cell("Bids", "E2") == "mine"


def test_a_mark_is_never_read_and_is_cleared_with_its_row(match):
    match.set("Bids", "F2", "void").set("Bids", "D3", "x").sync()
    assert outcomes(match) == ["counted", "", "REFUSED", "", ""]


def test_marks_follow_rows_that_were_sorted_without_them(match):
    rows = match.tabs["Bids"]
    rows[2][:3], rows[3][:3] = rows[3][:3], rows[2][:3]
    rows[2] += ["", rows[3].pop()]
    match.sync()
    assert outcomes(match) == ["replaced", "REFUSED", "counted", "", ""]


def test_an_added_message_is_marked_at_once_and_nothing_is_written_twice(match, monkeypatch):
    match.add("Ann", "bid 2")
    assert match.cell("Inbox", "D2") == "counted"
    assert outcomes(match)[:2] == ["replaced", "replaced"]
    written = []
    monkeypatch.setattr(match, "commit", lambda changes: written.extend(filter(None, changes.cells.values())))
    match.sync()
    assert written == []


def test_a_tab_without_the_column_is_left_as_it_is(match):
    match.tabs["Bids"] = [row[:5] + row[6:] for row in match.tabs["Bids"]]
    before = copy.deepcopy(match.tabs["Bids"])
    match.sync()
    assert match.tabs["Bids"] == before


def test_host_lists_messages_beside_typed_moves_and_the_state_before_the_tabs(match):
    match.add("Ann", "bid 2")
    host = match.text("Host")
    expected = ["Ann | replaced | Bids 3", "Ann | counted | Inbox 2", "Bo | REFUSED", "The secret state", "The tabs"]
    places = [host.index(text) for text in expected]
    assert places == sorted(places)


def test_host_states_each_deadline_once(match):
    match.type("Deadlines", "1, 2099-01-02 21:00\n1, 2099-01-03 09:00, Cy").sync()
    assert [line for line in match.text("Host").splitlines() if line.startswith("Deadline") and ":" in line] == [
        "Deadline: Fri 2 Jan 2099, 21:00 UTC.",
        "Deadline for Cy: Sat 3 Jan 2099, 09:00 UTC.",
    ]
