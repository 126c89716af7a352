"""Typed messages in the Inbox, and `add`."""

import json

import pyperclip
import pytest
from click.testing import CliRunner

from hostkit import NeedsHost, UsageError
from hostkit.cli.commands import hostkit_command
from hostkit.parsing import freetext
from tests.games.triangular_trade import table as triangular
from tests.support.corruption import bid, corruption, scores
from tests.support.files import cli, values
from tests.support.reports import column, stopped

# The example in Discord's reference: this id is of 30 April 2016, 11:18:25.796 UTC.
DISCORD_ID = 175928847299117063
LINK = f"https://discord.com/channels/1/2/{DISCORD_ID}"


def inbox(*messages, **tabs):
    return corruption(Inbox=[["Round", "Player", "Message", "Time", "Void"], *messages], **tabs)


def test_a_message_plays_as_its_rows_and_the_reading_is_shown_to_both():
    played = inbox([None, "Ann", "query B cuteness\n3 on A, 1 on B please"], [1, "Bo", "give 2 garnets to cy"])
    played.sync()
    reading = "Queries (B's Cuteness) and Bids (3 on A and 1 on B)"
    assert (played.cell("Inbox", "A2"), played.cell("Inbox", "F2")) == (1, reading)
    assert f"Read as: {reading}.\n\nB's Cuteness is 51." in played.show(to="Ann")
    assert played.sync().messages == ()
    result = played.play(1)
    assert (scores(result)["Ann"], result["players"]["Cy"]["garnets"]) == (40, 2)
    assert len(played.tabs["Bids"]) == 1


def test_an_illegal_message_is_refused_at_its_own_row():
    played = inbox([1, "Bo", "1 on A"], [1, "Ann", "11 on A"])
    played.play(1)
    assert played.refused() == [("Inbox", 3)]


def test_a_doubtful_message_is_not_acted_on_and_its_author_is_asked():
    played = inbox([1, "Ann", "query A beauty, and 4 on A if Bo bids there"])
    problem = played.sync().problems[0]
    assert (problem.kind, problem.place) == ("question", "Inbox!C2")
    assert played.cell("Inbox", "F2").startswith("NOT ACTED ON")
    assert "Nothing in that message has been entered" in played.show(to="Ann")
    assert scores(played.play(1))["Ann"] == 0
    assert "Beauty is" not in played.show(to="Ann")


def test_chat_is_kept_gets_no_reply_and_blocks_nothing():
    played = inbox([1, "Ann", "3 on A"])
    report = played.add("Ann", "thanks!")
    assert (report.reply, report.chat, report.needs_host) == ("", (3,), False)
    assert scores(played.play(1))["Ann"] == 30
    assert played.cell("Inbox", "C3") == "thanks!"


def test_a_proposal_is_put_to_its_author_and_does_nothing():
    played = inbox()
    report = stopped(played.add, "Ann", "query A beuty")
    assert report.reply.startswith("Did you mean: A's Beauty (Queries)?")
    assert [each.rows for each in report.proposals] == [(("Queries", {"Performer": "A", "Stat": "Beauty"}),)]
    assert report.readings == ()
    assert "Beauty is" not in played.show(to="Ann")


def test_the_sealed_part_may_be_edited_but_the_answered_part_is_history():
    played = inbox([1, "Ann", "query A beauty\n3 on H"])
    played.sync()
    played.set("Inbox", "C2", "query A beauty\n3 on A").sync()
    report = stopped(played.twin().set("Inbox", "C2", "query B beauty\n3 on A").sync)
    assert [problem.place for problem in report.problems if problem.kind == "changed"] == ["Inbox!C2"]
    assert scores(played.play(1))["Ann"] == 30


def test_a_message_that_turns_doubtful_is_not_taken_for_deleted():
    played = inbox([1, "Ann", "3 on A"])
    before = played.play(1)
    assert stopped(played.set("Inbox", "C2", "maybe 3 on A").sync, amend=True).changes == ()
    assert played.result() == before


def test_a_better_reader_cannot_change_the_past(monkeypatch):
    played = inbox([1, "Ann", "3 on A"])
    played.play(1)
    monkeypatch.setattr(freetext, "read_message", None)
    assert played.sync().messages == ()


def test_a_later_rounds_message_waits_and_survives_undo():
    played = inbox([2, "Ann", "query A beauty"])
    played.play(1)
    assert "Beauty is" not in played.show(to="Ann")
    played.sync()
    played.undo()
    assert played.sync().changes == ()
    played.play(1)
    assert played.show(to="Ann").count("Beauty is 60") == 1


def test_messages_and_rows_go_by_time_together():
    played = inbox([1, "Ann", "1 on A", "2026-03-02 09:00"]).type("Bids", [bid(1, "Ann", "2026-03-02 10:00", B=1)])
    assert scores(played.play(1))["Ann"] == 10


def test_a_forms_message_is_read_or_asked_about():
    form = [
        ["Timestamp", "Code", "Message"],
        ["2026-03-02 09:00", "quince", "2 on A"],
        ["2026-03-02 09:05", "quince", "or B?"],
    ]
    played = corruption(Players="Player, Code\nAnn, quince\nBo\nCy", **{"Form Responses 1": form})
    played.sync()
    assert "Nothing in that message has been entered" in played.show(to="Ann")
    assert scores(played.play(1))["Ann"] == 30


class TestALotNamedByItsPrize:
    """Ann is in Europe in round 1 and in North America in round 2, so Australia is always out of her reach."""

    @staticmethod
    def match(far_prize):
        lots = f"1, Europe, EU1, C3, 1 \n 1, Australia, AU1, {far_prize}, 1 \n 2, Australia, AU1, {far_prize}, 1"
        played = triangular.match(lots=lots).type("Inbox", "Round, Player, Message, Time")
        played.play(0)
        return played

    @staticmethod
    def reply(played, message, **options):
        try:
            return played.add("Ann", message, **options).reply
        except NeedsHost as stop:
            return stop.report.reply

    def test_a_message_sent_early_fares_the_same_whether_or_not_the_prize_exists(self):
        heard = []
        for played in map(self.match, ("K12", "Z9")):
            replies = [self.reply(played, "1 alp on K12", round=2), self.reply(played, "1 alp on C3")]
            assert played.resolve(through=2, allow_missing=True).closed == (1, 2)
            heard.append((replies, played.show(to="Ann")))
        assert heard[0] == heard[1]
        assert "1 alp on EU1" in heard[0][0][1]

    def test_so_does_one_for_a_closed_round(self):
        played = self.match("K12")
        played.play(1)
        assert "not the name or the prize" in self.reply(played, "1 alp on K12", round=1)
        played.sync(amend=True)
        assert "AU1" not in played.show(to="Ann")

    def test_it_stays_read_when_its_time_is_corrected_after_the_close(self):
        played = self.match("K12").type("Inbox", [[1, "Ann", "1 alp on C3", "2026-03-02 09:00"]])
        played.play(1)
        played.set("Inbox", "D2", "2026-03-02 09:01").sync(amend=True)
        assert played.result()["rounds"][1]["won"] == {"EU1": "Ann"}


class TestAdd:
    def test_the_reply_alone_is_on_standard_output(self, book):
        cli("sync", book)
        run = cli("add", book, "ann", "what's C's beauty?")
        assert run.stdout == "Read as: Queries (C's Beauty).\n\nC's Beauty is 70. You have 5 free queries left.\n"
        assert (run.exit_code, "Next:" in run.stderr) == (0, True)
        assert values(book, "Inbox")[1][:4] == (1, "Ann", "what's C's beauty?", "Queries (C's Beauty)")
        assert json.loads(cli("check", book, "--json").stdout)["readings"] == [
            {"row": 2, "rows": [{"tab": "Queries", "values": {"Performer": "C", "Stat": "Beauty"}}]}
        ]

    def test_from_standard_input_and_the_clipboard(self, book, monkeypatch):
        monkeypatch.setattr(pyperclip, "paste", lambda: "2 on H")
        assert "1 on C and 2 on D" in CliRunner().invoke(hostkit_command, ["add", str(book), "Bo"], "C 1\r\nD 2").stdout
        assert "2 on H" in cli("add", book, "Cy", "--clipboard").stdout

    def test_a_doubt_is_exit_1_with_a_reply_and_the_words_are_kept_as_text(self, book):
        run = cli("add", book, "Ann", "=3 or 4 on D")
        assert (run.exit_code, run.stdout.startswith("Nothing in that message")) == (1, True)
        assert values(book, "Inbox")[1][2] == "=3 or 4 on D"

    @pytest.mark.parametrize(
        ("message", "sent"), [("2 on A", LINK), ("2 on A", str(DISCORD_ID)), (f"{LINK} 2 on A", None)]
    )
    def test_a_discord_link_or_id_gives_the_time_and_is_added_once(self, message, sent):
        played = inbox(settings={"time zone": "Europe/London"})
        for _ in range(2):
            played.add("Ann", message, sent=sent)
        assert [row[2:4] for row in played.tabs["Inbox"][1:]] == [["2 on A", "2016-04-30 12:18:25+01:00"]]

    @pytest.mark.parametrize(
        ("player", "message", "sent"), [("Eve", "1 on A", None), ("Ann", " ", None), ("Ann", "1 on A", "x")]
    )
    def test_wrong_usage(self, player, message, sent):
        with pytest.raises(UsageError):
            inbox().add(player, message, sent=sent)

    def test_one_from_before_the_close_waits_for_its_round(self):
        played = inbox()
        played.play(1)
        report = stopped(lambda: played.add("Bo", "give Cy 1 garnet", sent=LINK))
        assert not report.reply and "Type the round" in played.problems("unreadable")["Inbox!A2"]

    def test_the_advice_for_one_whose_round_has_closed_puts_it_in_that_round(self):
        played = inbox()
        played.play(1)
        step = stopped(lambda: played.add("Bo", "1 on A", round=1)).next_step
        assert "into the Inbox with Round 1" in step and "again" not in step

    def test_a_message_may_start_with_a_bullet(self, book):
        assert "Bids: 3 on A and 1 on B." in cli("add", book, "Ann", "- 3 on A\n- 1 on B").stdout
        assert values(book, "Inbox")[1][2] == "- 3 on A\n- 1 on B"

    def test_it_says_so_when_the_message_could_not_be_added(self):
        played = corruption(bid(1, "Ann", A=1))
        played.play(1)
        step = stopped(played.set("Bids", "C2", 2).add, "Bo", "1 on A").next_step
        assert "was not added" in step and step.endswith("add the message again.")


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize(("row", "old", "new"), [(2, "Ann", "Anna"), (3, "Bo", "Bob")])
def test_a_gift_is_paid_once_though_either_player_is_then_renamed(closed, row, old, new):
    played = inbox([1, "Ann", "give Bo 2 garnets"])
    played.play(1) if closed else played.sync()
    played.set("Players", f"A{row}", new).set("Players", "C1", "Aliases").set("Players", f"C{row}", old).sync(
        amend=True
    )
    assert column(played.result(), "garnets") == [3, 5, 0]
