"""Proposals and questions: how they are settled, and whom they hold up."""

import pytest

from hostkit import NeedsHost, UsageError
from hostkit.parsing import freetext
from tests.engine.test_inbox import inbox
from tests.support.corruption import bid, scores
from tests.support.files import cli
from tests.support.reports import stopped

TYPO = "query A beuty"
ANSWER = "A's Beauty is 60"


def say(played, player, message, **options):
    try:
        return played.add(player, message, **options).reply
    except NeedsHost as stop:
        return stop.report.reply


def proposed(message=TYPO, **options):
    played = inbox()
    assert say(played, "Ann", message, **options).startswith("Did you mean")
    return played


def answers(played):
    return played.show(to="Ann").count(ANSWER)


@pytest.mark.parametrize("yes", ["yes", "Yes please!", "yep", "y", "**yeah**, that's right", "\N{THUMBS UP SIGN}"])
def test_a_yes_acts_on_the_proposal(yes):
    played = proposed()
    assert ANSWER in say(played, "Ann", yes)
    assert played.cell("Inbox", "F2") == "Queries (A's Beauty). Confirmed by Ann."
    report = played.check()
    assert ([each.row for each in report.readings], report.proposals) == ([2], ())
    assert played.sync().messages == ()


@pytest.mark.parametrize(("player", "message"), [("Bo", "yes"), ("Ann", "yes?"), ("Ann", "yes but B"), ("Ann", "ok")])
def test_nothing_else_does(player, message):
    played = proposed()
    say(played, player, message)
    assert answers(played) == 0


def test_it_is_confirmed_once_and_the_same_words_are_asked_about_again():
    played = proposed()
    say(played, "Ann", "yes")
    assert "No question is waiting" in say(played, "Ann", "yes")
    assert say(played, "Ann", TYPO).startswith("Did you mean")
    assert answers(played) == 1


def test_what_is_confirmed_is_what_was_proposed(monkeypatch):
    played = proposed()
    monkeypatch.setattr(freetext, "read_message", None)
    assert ANSWER in say(played, "Ann", "yes")


def test_a_no_dismisses_it_for_good():
    played = proposed()
    assert "is not entered" in say(played, "Ann", "no")
    say(played, "Ann", "yes")
    assert (answers(played), played.check().proposals) == (0, ())


@pytest.mark.parametrize(
    "since",
    [
        lambda played: played.play(1),
        lambda played: played.add("Ann", "3 on A"),
        lambda played: played.type("Bids", [bid(1, "Ann", B=1)]),
        lambda played: say(played, "Ann", "4 on A unless Bo does"),
    ],
    ids=["the close", "a newer message", "a newer row", "a newer question"],
)
def test_a_stale_yes_does_nothing(since):
    played = proposed()
    since(played)
    assert "Nothing in that message has been entered." in say(played, "Ann", "yes")
    assert answers(played) == 0


def test_an_old_yes_never_answers_a_new_proposal_however_it_is_sorted_or_voided():
    played = inbox()
    say(played, "Ann", "yes")
    say(played, "Ann", "\N{THUMBS UP SIGN}")
    played.set("Inbox", "E2", "x").sync()
    say(played, "Ann", TYPO)
    played.set("Inbox", "E2", None)
    played.tabs["Inbox"][1:] = played.tabs["Inbox"][:0:-1]
    played.sync()
    assert answers(played) == 0
    assert ANSWER in say(played, "Ann", "yes")


def test_a_yes_to_two_proposals_that_were_sent_together_is_asked_about():
    played = inbox([1, "Ann", TYPO], [1, "Ann", "query B beuty"])
    played.sync()
    assert "not certain what it answers" in say(played, "Ann", "yes")


def test_the_host_may_type_the_message_and_its_yes_at_once():
    played = inbox([1, "Ann", TYPO], [1, "Ann", "yes"], [1, "Ann", "3 on A"])
    played.sync()
    assert answers(played) == 1
    assert "Did you mean" not in played.show(to="Ann")


def test_a_confirmed_move_survives_sorting_the_close_and_undo():
    played = proposed()
    say(played, "Ann", "yes")
    played.play(1)
    played.tabs["Inbox"][1:] = played.tabs["Inbox"][:0:-1]
    assert played.sync().messages == ()
    played.undo()
    assert played.sync().changes == ()
    assert answers(played) == 1


class TestWhoIsMissing:
    @staticmethod
    def match(message):
        played = inbox([1, "Ann", "3 on A"], [1, "Bo", "pass"], [1, "Cy", "pass"])
        played.sync()
        say(played, "Ann", message)
        return played

    @pytest.mark.parametrize("message", [TYPO, "4 on A unless Bo does"])
    def test_its_author_is_until_they_send_a_move(self, message):
        played = self.match(message)
        assert stopped(played.resolve).missing == ("Ann",)
        played.add("Ann", "2 on A")
        assert played.resolve().closed == (1,)

    def test_allow_missing_keeps_their_earlier_move_and_tells_them_what_was_left_out(self):
        played = self.match(TYPO)
        assert scores(played.play(1))["Ann"] == 30
        assert f'was not entered, since it was not plain: "{TYPO}"' in played.show(to="Ann")
        assert not [each for each in played.check().problems if each.tab == "Inbox"]

    @pytest.mark.parametrize("message", ["thanks!", "status", "yes"])
    def test_nobody_is_for_a_message_that_holds_no_move(self, message):
        assert self.match(message).resolve().closed == (1,)


class TestTheHostsWord:
    def test_confirming_keeps_the_first_messages_time(self):
        played = inbox(Deadlines="Round, Deadline\n1, 2026-03-02 20:00")
        played.sync()
        for player, sent in (("Ann", "2026-03-02 19:00"), ("Bo", "2026-03-02 21:00")):
            assert say(played, player, "3 chpis on A", sent=sent).startswith("Did you mean")
            say(played, "Cy", "thanks")
        say(played, "Ann", "yes", sent="2026-03-02 22:00")
        assert "after the deadline" in played.confirm(4).reply
        result = scores(played.play(1))
        assert (result["Ann"], result["Bo"]) == (30, 0)

    def test_it_is_confirmed_once(self):
        played = proposed()
        assert ANSWER in played.confirm(2).reply
        with pytest.raises(UsageError, match="no proposal"):
            played.confirm(2)

    def test_a_dismissed_proposal_takes_no_yes(self):
        played = proposed()
        assert "has not entered" in played.dismiss(2).reply
        say(played, "Ann", "yes")
        assert answers(played) == 0

    def test_after_the_close_it_takes_an_amendment(self):
        played = proposed("3 chpis on A")
        played.play(1)
        assert stopped(played.confirm, 2).changes
        played.confirm(2, amend=True)
        assert scores(played.result())["Ann"] == 30

    def test_it_never_replaces_a_newer_move(self):
        played = proposed("3 chpis on A")
        played.add("Ann", "1 on B")
        with pytest.raises(UsageError, match="newer move"):
            played.confirm(2)

    def test_the_command(self, book):
        cli("sync", book)
        assert "confirm" in cli("add", book, "Ann", TYPO).stderr
        run = cli("confirm", book, "2")
        assert (run.exit_code, ANSWER in run.stdout) == (0, True)


def test_a_nod_for_a_later_round_holds_no_move():
    assert inbox([3, "Ann", "\N{THUMBS UP SIGN}"]).check().chat == (2,)
