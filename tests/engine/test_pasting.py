"""Text copied from Discord."""

from datetime import UTC, datetime

import pytest

from hostkit import NeedsHost, UsageError
from hostkit.match import session
from tests.engine.test_inbox import inbox
from tests.support.files import cli

DASH = "\N{EM DASH}"
ANN = f"Ann {DASH} Today at 9:14 PM\n3 on A"
BO = f"Bo {DASH} Today at 9:20 PM\ngive Ann 1 garnet"


@pytest.fixture
def played(monkeypatch):
    monkeypatch.setattr(session, "now", lambda: datetime(2026, 3, 4, 22, tzinfo=UTC))
    played = inbox()
    played.sync()
    return played


def added(played, text, player=None, **options):
    try:
        report = played.add(player, text, **options)
    except NeedsHost as stop:
        report = stop.report
    return [(each.player, each.sent and f"{each.sent:%d %H:%M}", each.text) for each in report.added]


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        (ANN, "04 21:14"),
        (f"Ann {DASH} Yesterday at 21:14\r\n3 on A (edited)", "03 21:14"),
        (f"Ann {DASH} 9:14\N{NARROW NO-BREAK SPACE}PM\n3 on A", "04 21:14"),
        (f"Ann {DASH} 03/02/2026 9:14 PM\n3 on A", "02 21:14"),
        (f"Ann {DASH} 02.03.26, 21:14\n3 on A", "02 21:14"),
        (f"Ann\n {DASH} Today at 9:14 PM\n3 on A", "04 21:14"),
        (f"Ann\nOP\n {DASH} 9:14 PM\n3 on A", "04 21:14"),
        (f"Ann [GG],  {DASH} 9:14 PM\n3 on A", "04 21:14"),
        ("Ann\nToday at 9:14 PM\n3 on A", "04 21:14"),
        ("[9:14 PM] Ann: 3 on A", "04 21:14"),
        ("March 1, 2026\n[21:14]Ann: 3 on A", "01 21:14"),
    ],
)
def test_each_way_that_discord_shows_a_name_and_a_time(played, text, sent):
    assert added(played, text) == [("Ann", sent, "3 on A")]


def test_the_hosts_lines_are_left_out_and_each_player_gets_their_own_reply(played):
    report = played.add(None, f"{ANN}\nThe Host {DASH} Today at 9:15 PM\n4 on B would do too\n{BO}")
    assert ([each.to for each in report.replies], report.reply) == (["Ann", "Bo"], "")
    assert "3 on A" not in report.replies[1].text
    assert any("The Host" in problem.text for problem in report.problems)


def test_an_overlap_adds_only_what_is_new(played):
    added(played, f"{ANN}\n{BO}")
    played.set("Inbox", "E2", "x")
    assert added(played, f"{ANN}\n{BO}\n1 on C") == [("Bo", "04 21:20", "1 on C")]
    assert added(played, f"{ANN}\n{BO}\n1 on C") == []


@pytest.mark.parametrize("text", [BO, f"3 on A\n{BO}", f"{ANN}\n{BO}"])
def test_a_named_player_cannot_move_as_another(played, text):
    assert {player for player, _, _ in added(played, text, "Ann")} == {"Ann"}
    assert played.result()["players"]["Bo"]["garnets"] == inbox().play(1)["players"]["Bo"]["garnets"]


@pytest.mark.parametrize(
    "text", ["3 on A", f"Ann {DASH} 01/02/2026 9:14 PM\n3 on A", f"{ANN}\nAnn {DASH} Today at 7:00 PM\n4 on B"]
)
def test_text_with_no_certain_author_or_time_is_refused(played, text):
    with pytest.raises(UsageError):
        played.add(None, text)


def test_a_preview_writes_nothing(played):
    before = played.digest
    assert [each.text for each in played.add(None, ANN, dry_run=True).readings] == ["Bids (3 on A)"]
    assert played.digest == before


def test_an_untimed_message_after_the_deadline_gets_one_warning(played):
    played.type("Deadlines", "Round, Deadline\n1, 2026-03-04 21:00")
    for report, count in ((played.add("Ann", "3 on A"), 1), (played.add("Bo", "query A beauty"), 0)):
        assert sum("added after the deadline" in each.text for each in report.problems) == count


def test_the_command_needs_no_player_and_repeats_no_old_problem(book):
    cli("sync", book)
    assert "Inbox!C2" in cli("add", book, "Cy", "4 on A unless Bo does").stderr
    run = cli("add", book, ANN)
    assert (run.exit_code, "3 on A" in run.stdout, "Inbox!C2" in run.stderr) == (0, True, False)
