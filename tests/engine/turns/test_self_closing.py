"""Turns, and rounds that close by themselves. In Black and White II the higher bid wins, and the default is 0."""

import pytest

import hostkit
from hostkit import NeedsHost
from tests.support.corruption import save
from tests.support.duels import duel, facts
from tests.support.table import Table

GAME = "black-and-white-2"
TWO_ROUNDS = "1, Ann, 5; 1, Bo, 6; 2, Bo, 1; 2, Ann, 2"


def bids(moves="", **options):
    return duel(GAME, moves, **options)


def test_only_the_player_on_turn_is_missing_or_may_move():
    match = bids("1, Bo, 7")
    assert match.sync().missing == ("Ann",)
    assert "It is not your turn." in match.show(to="Bo") and "It is your turn." in match.status("Ann")
    assert match.type("Bids", "1, Ann, 5\n1, Ann, 6").sync().missing == ("Bo",)
    assert match.refused() == [("Bids", 2), ("Bids", 4)]
    assert "It is not your turn." in match.status("Ann")
    assert "Bo | 2 | MISSING" in match.text("Host")


def test_sync_and_add_close_each_round_whose_last_move_is_read():
    match = bids(TWO_ROUNDS)
    assert match.sync().closed == (1, 2)
    assert [match.add(player, "bid 3").closed for player in ("Ann", "Bo")] == [(), (3,)]
    assert match.sync().messages == ()


def test_a_check_or_a_status_shows_no_round_that_the_workbook_has_yet_to_open():
    match = bids()
    match.start()
    match.type("Bids", "1, Ann, 5\n1, Bo, 6")
    assert (match.check().round, match.check().closed) == (1, ())
    assert "round 2" not in match.status("Bo").lower()


def test_resolve_through_stops_after_that_round():
    assert bids(TWO_ROUNDS).resolve(through=1).closed == (1,)


def test_a_plain_resolve_plays_no_default():
    match = bids("1, Ann, 5")
    with pytest.raises(NeedsHost) as stop:
        match.resolve()
    assert (stop.value.report.missing, match.result()["rounds"]) == (("Bo",), [])


def test_allow_missing_plays_one_turn_and_tells_only_its_player():
    match = bids()
    match.start()
    assert (match.resolve(allow_missing=True).closed, match.check().missing) == ((), ("Bo",))
    assert "default" in match.show(to="Ann") and "default" not in match.show(latest=True) + match.show(to="Bo")
    match.add("Ann", "bid 9")
    match.add("Bo", "bid 1")
    assert facts(match.result(), "bids") == [{"Ann": 0, "Bo": 1}]


def test_a_move_waits_behind_one_that_cannot_be_read():
    match = bids()
    match.start()
    with pytest.raises(NeedsHost):
        match.type("Bids", "1, Ann, lots\n1, Bo, 6").sync()
    assert match.set("Bids", "C2", 5).sync().closed == (1,)
    assert match.refused() == []


@pytest.mark.parametrize(
    ("moves", "refused"),
    [
        ("1, Ann, 5; 1, Bo, 6, 2026-03-02 10:00", []),
        ("1, Bo, 6, 2026-03-02 10:01; 1, Ann, 5, 2026-03-02 10:00", []),
        ("1, Ann, 5, 2026-03-02 10:01; 1, Bo, 6, 2026-03-02 10:00", [("Bids", 3)]),
        ("1, Bo, 6; 1, Ann, 5", [("Bids", 2)]),
        ("1, Bo, 6; 1, Ann, 5; 1, Bo, 7, 2026-03-02 10:00", [("Bids", 2)]),
    ],
)
def test_a_move_is_out_of_turn_only_if_it_is_known_to_be_early(moves, refused):
    match = bids(moves)
    match.sync()
    assert match.refused() == refused


def test_each_turn_gets_a_deadline_of_its_own(clock):
    match = bids()
    match.start(deadline="2026-03-03 12:00")
    for time, player in (("2026-03-03 11:00", "Ann"), ("2026-03-04 10:00", "Bo"), ("2026-03-05 09:00", "Bo")):
        clock.set(time)
        match.add(player, "bid 1" if player == "Ann" else "bid 2", sent=time)
    assert match.refused() == []
    deadlines = [row[1] for row in match.tabs["Deadlines"][1:]]
    assert deadlines == ["2026-03-03 12:00", "2026-03-04 11:00", "2026-03-05 10:00", "2026-03-06 09:00"]
    assert "Fri 6 Mar 2026, 09:00" in match.status("Ann")


def test_a_deadline_outlasts_a_round_with_no_turns(clock):
    cards = "Hand, First seat, Second seat\n1, 1, 2\n2, 9, 2"
    match = duel("indian-poker", settings={"chips": 2}, Cards=cards)
    match.start(deadline="auto")
    assert match.add("Ann", "fold").closed == (1, 2)
    assert match.state().deadline is not None


def test_a_match_with_no_deadline_is_given_none():
    match = bids(TWO_ROUNDS)
    match.sync()
    assert match.tabs["Deadlines"][1:] == []


def test_no_default_is_played_before_its_turns_deadline(clock):
    match = bids()
    match.start(deadline="2026-03-03 12:00")
    with pytest.raises(NeedsHost):
        match.resolve(allow_missing=True)
    clock.set("2026-03-03 12:01")
    match.resolve(allow_missing=True)
    # Repeating the command must not cost Bo his turn.
    with pytest.raises(NeedsHost):
        match.resolve(allow_missing=True)
    assert match.check().missing == ("Bo",)


def test_a_move_that_is_read_after_the_deadline_still_leaves_the_other_a_full_turn(clock):
    match = bids()
    match.start(deadline="2026-03-03 12:00")
    clock.set("2026-03-03 18:00")
    with pytest.raises(NeedsHost):
        match.type("Bids", "1, Ann, 5, 2026-03-03 11:00").resolve(allow_missing=True)
    assert match.type("Bids", "1, Bo, 6, 2026-03-04 17:00").sync().closed == (1,)


def test_a_late_move_is_refused(clock):
    match = bids("1, Ann, 5, 2026-03-03 12:01").type("Deadlines", "1, 2026-03-03 12:00")
    assert match.sync().missing == ("Ann",)
    assert match.refused() == [("Bids", 2)]


def test_reminders_go_once_a_turn_to_the_player_on_turn():
    match = duel("indian-poker")
    match.start()
    reminded = []
    for move in (None, None, "1, Ann, raise, 1", "1, Bo, raise, 1"):
        report = match.type("Actions", move or ()).remind()
        reminded.append([each.to for each in report.messages if "Reminder" in each.text])
    assert reminded == [["Ann"], [], ["Bo"], ["Ann"]]


def test_undo_is_not_undone_by_the_next_sync(clock):
    match = bids("1, Ann, 5; 1, Bo, 6").type("Deadlines", "1, 2026-03-03 12:00")
    match.sync()
    match.undo()
    report = match.sync()
    assert (report.round, report.closed, report.messages) == (1, (), ())
    assert match.resolve().closed == (1,)


def test_a_new_move_closes_a_reopened_round():
    match = bids("1, Ann, 5; 1, Bo, 6")
    match.sync()
    match.undo()
    assert match.set("Bids", "E3", "x").sync(amend=True).missing == ("Bo",)
    assert match.add("Bo", "bid 4").closed == (1,)
    assert facts(match.result(), "winner") == ["Ann"]


def test_undo_takes_back_the_default_that_closed_the_round():
    match = bids("1, Ann, 5")
    match.sync()
    match.resolve(allow_missing=True)
    assert match.undo().missing == ("Bo",)
    match.add("Bo", "bid 6")
    assert facts(match.result(), "bids") == [{"Ann": 5, "Bo": 6}]


def test_undo_keeps_the_moves_of_the_next_round():
    match = bids("1, Ann, 5; 1, Bo, 6; 2, Bo, 1")
    match.sync()
    match.undo()
    match.resolve()
    assert (match.check().round, match.check().missing, match.refused()) == (2, ("Ann",), [])


def test_a_move_is_final_unless_the_host_amends_it_and_an_audit_then_says_so(tmp_path):
    match = bids(TWO_ROUNDS + "; 3, Ann, 1")
    match.sync()
    with pytest.raises(NeedsHost):
        match.set("Bids", "C3", 7).sync()
    match.sync(amend=True)
    assert "92 points" in match.show(to="Bo")
    match.play()
    verdict = hostkit.verify(match.save_audit(tmp_path / "audit.json"))
    assert verdict.passed and any("Bids" in each for each in verdict.amendments)


def warnings_before_amending(match):
    with pytest.raises(NeedsHost) as stop:
        match.sync()
    match.sync(amend=True)
    return [problem.text for problem in stop.value.report.problems if problem.kind == "warning"]


def test_an_amendment_that_changes_a_later_leader_keeps_the_moves_that_were_made(tmp_path):
    match = bids(TWO_ROUNDS)
    match.sync()
    assert warnings_before_amending(match.set("Bids", "C3", 4)) == []
    assert facts(match.result(), "bids") == [{"Ann": 5, "Bo": 4}, {"Ann": 2, "Bo": 1}]
    assert facts(match.result(), "leader") == ["Ann", "Ann"]
    assert match.refused() == [] and "Not accepted" not in match.text("DM Bo")
    assert not match.sync().messages
    match.play()
    assert hostkit.verify(match.save_audit(tmp_path / "audit.json")).passed


def test_undoing_such_a_round_asks_again_for_the_move_that_now_comes_too_early():
    match = bids(TWO_ROUNDS)
    match.sync()
    match.set("Bids", "C3", 4).sync(amend=True)
    match.undo()
    assert match.sync().missing == ("Bo",)
    assert "You bid 1." not in match.show(to="Bo", round=2) and "Not accepted" in match.show(to="Bo", round=2)


def test_a_lead_that_is_voided_and_typed_again_keeps_its_answer():
    match = bids(TWO_ROUNDS)
    match.sync()
    assert warnings_before_amending(match.set("Bids", "E2", "x").type("Bids", "1, Ann, 3")) == []
    assert facts(match.result(), "bids") == [{"Ann": 3, "Bo": 6}, {"Ann": 2, "Bo": 1}]


def test_the_host_sees_first_that_an_amendment_would_play_a_default():
    match = bids(TWO_ROUNDS)
    match.sync()
    (warning,) = warnings_before_amending(match.set("Bids", "E2", "x"))
    assert warning.startswith("Ann would be left with a move missing in round 1")
    assert facts(match.result(), "bids") == [{"Ann": 0, "Bo": 6}, {"Ann": 2, "Bo": 1}]


def test_a_move_out_of_turn_never_stands_in_for_a_default_that_the_host_has_played():
    match = bids("1, Bo, 9; 1, Ann, 5")
    match.sync()
    match.resolve(allow_missing=True)
    assert facts(match.result(), "bids") == [{"Ann": 5, "Bo": 0}]


def test_a_blank_round_never_carries_a_spare_move_into_the_next_round():
    match = bids(", Ann, 5; , Bo, 6; , Bo, 1")
    assert match.sync().missing == ("Bo",)
    assert "That was round 1" in match.problems("illegal")["Bids!B4"]
    assert "Every turn of the round" in match.text("DM Bo") and "blank Round" not in match.text("DM Bo")
    assert match.type("Bids", "2, Bo, 1").sync().missing == ("Ann",)


def test_a_duel_runs_through_players_sheets_with_no_post(tmp_path, clock):
    table = Table(save(bids(), tmp_path / "match.xlsx"))
    for player, points in (("Ann", 5), ("Bo", 16), ("Bo", 1)):
        assert "It is your turn" in table.messages(player)
        table.send(player, "Bids", Points=points)
        table.match.sync()
    assert table.rows("Bids", "Round", "Player", "Points") == [(1, "Ann", 5), (1, "Bo", 16), (2, "Bo", 1)]
    assert "You bid 16" not in table.messages("Ann")
    assert table.match.check().missing == ("Ann",)
    assert all(news in table.messages("Ann") for news in ("Bo wins the round.", "Bo bids black"))
    assert "Out of date" not in table.messages("Ann")
    table.match.undo()
    assert "reopened round 1" in table.messages("Ann") and "Bo wins the round." not in table.messages("Ann")


def test_a_duel_runs_in_google_sheets(google):
    sheet = google.blank()
    match = hostkit.new(GAME, sheet.url, players=["Ann", "Bo"])
    match.start(deadline="auto")
    sheet.type("Bids", [None, "Ann", 5], [None, "Bo", 6])
    assert match.sync().closed == (1,)
    assert "Bo wins the round." in sheet.text("Public")
    assert [row[0] for row in sheet.rows("Deadlines")[1:]] == [1, 2]
