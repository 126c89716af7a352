"""Messages become Inbox rows: each once, at its true time, in its true order."""

from datetime import timedelta

import pytest

import hostkit
from hostkit import BookBusy, NeedsHost
from hostkit.engine.intake.channels import MOST_IN_A_ROUND
from tests.support.corruption import corruption, everyone_bids, scores
from tests.support.discord import DROPPED, FORBIDDEN, SERVER_ERROR, Permission, too_fast
from tests.support.discord_bot import Connected

QUERY = "query A Coolness"


def garnets(game):
    return [player.garnets for player in game.book.state().players]


def test_a_round_from_the_channels_equals_the_same_round_typed_in(ready):
    ready.close()
    assert ready.book.result()["rounds"] == corruption(*everyone_bids(1)).play(1)["rounds"]
    assert ready.inbox() == [(1, "Ann", "1 on A"), (1, "Bo", "1 on B"), (1, "Cy", "pass")]


def test_a_copy_replays_without_discord(ready, discord):
    ready.close()
    expected = scores(ready.book.result())
    discord.close()
    assert scores(ready.book.result()) == expected and expected["Ann"] == 30


def test_check_reads_the_channels_and_writes_nothing(game):
    game.say("Ann", "1 on A")
    before = game.book.revision()
    assert game.book.check().missing == ("Bo", "Cy")
    assert game.book.revision() == before


def test_a_query_is_answered_once_and_an_idle_sync_writes_nothing(game):
    game.say("Ann", QUERY)
    assert "70" in game.answer("Ann")
    assert game.answer("Ann") == ""
    before = game.book.revision()
    assert game.answer("Ann") == "" and game.book.revision() == before
    assert "70" not in "".join(game.heard("Bo")[1:])


def test_only_the_paired_members_own_messages_are_moves(game):
    game.guild.owner.say(game["Ann"], "10 on A")
    game["Ann"].add(game.members["Ann"].user, {"content": "2 on B", "type": 18})
    game.members["Bo"].say(game.guild.channel("general"), "3 on C")
    assert game.answer("Ann") == "" and game.inbox() == []


def test_chat_gets_no_reply_and_a_question_is_flagged(game):
    game.say("Ann", "good luck everyone")
    asked = game.say("Bo", "host, could I have more time?")
    assert game.answer("Ann") == ""
    assert "Ann" not in game.warnings() and f"{game['Bo'].id}/{asked['id']}" in game.warnings()


@pytest.mark.parametrize("apart", [timedelta(milliseconds=5), timedelta(minutes=5)])
@pytest.mark.parametrize(("first", "second", "after"), [("Bo", "Cy", [6, 2, 0]), ("Cy", "Bo", [5, 2, 1])])
def test_the_order_across_channels_is_the_true_one(game, apart, first, second, after):
    """Cy has no garnet to give until Bo's has come."""
    gifts = {"Bo": "give 1 garnet to Cy", "Cy": "give 1 garnet to Ann"}
    game.members[first].say(game[first], gifts[first], at=game.clock.now)
    game.members[second].say(game[second], gifts[second], at=game.clock.advance(seconds=apart.total_seconds()))
    game.answer()
    assert garnets(game) == after


def test_a_message_that_comes_while_the_channels_are_read_keeps_its_turn(game, discord, monkeypatch):
    def both_write():
        game.say("Bo", "give 1 garnet to Cy")
        game.say("Cy", "give 1 garnet to Ann")

    monkeypatch.setattr("hostkit.delivery.discord.reading._AT_ONCE", 1)
    discord.fail(both_write, on=f"GET /channels/{game['Cy'].id}")
    game.answer()
    assert garnets(game) == [6, 2, 0]


def test_the_deadline_goes_by_when_a_message_was_sent_or_edited(game):
    game.book.type("Deadlines", [[1, f"{game.clock.now + timedelta(hours=1):%Y-%m-%d %H:%M}"]])
    game.say("Ann", "1 on A")
    changed = game.say("Bo", "1 on B")
    game.clock.advance(hours=2)
    game.edit("Bo", changed, "2 on B")
    game.say("Cy", "pass")
    assert game.book.check().missing == ("Bo", "Cy")


def test_an_edit_of_a_sealed_move_is_a_new_move(ready):
    ready.edit("Ann", ready.bids["Ann"], "2 on C")
    assert "2 on C. This is the one that counts" in ready.answer("Ann")
    assert ready.inbox()[3:] == [(1, "Ann", "2 on C")]


def test_an_edit_of_an_answered_query_spends_nothing(game):
    query = game.say("Ann", QUERY)
    bid = game.members["Ann"].say(game["Ann"], "1 on A")
    game.answer()
    game.edit("Ann", query, "query B Coolness")
    game.edit("Ann", bid, "2 on A")
    reply = game.answer("Ann")
    assert "changes nothing" in reply and "69" not in reply
    assert [text for _, _, text in game.inbox()] == [QUERY, "1 on A", "2 on A"]
    assert "Ann edited a message" in game.warnings() and game.answer("Ann") == ""


def test_an_edit_after_the_close_changes_nothing(ready):
    ready.close()
    ready.edit("Ann", ready.bids["Ann"], "2 on C")
    ready.answer()
    assert len(ready.inbox()) == 3 and "Ann edited a message" in ready.warnings()


def test_a_deletion_changes_nothing_and_is_shown_until_the_close(ready):
    ready["Ann"].remove(ready.bids["Ann"])
    ready.answer()
    assert "Ann deleted their message" in ready.warnings()
    ready.close()
    assert scores(ready.book.result())["Ann"] == 30 and "deleted" not in ready.warnings()


@pytest.mark.parametrize("trouble", ["history", "hidden", "deleted", "refused", "failing", "no words"])
def test_a_channel_that_cannot_be_read_makes_its_player_missing(ready, discord, trouble):
    channel, bot = ready["Bo"], ready.guild.bot
    match trouble:
        case "history":
            channel.overwrite(bot, allow=Permission.VIEW_CHANNEL, deny=Permission.READ_MESSAGE_HISTORY)
        case "hidden":
            channel.overwrite(bot, deny=Permission.VIEW_CHANNEL)
        case "deleted":
            channel.delete()
        case "no words":
            discord.flags = 0
        case _:
            fault = FORBIDDEN if trouble == "refused" else SERVER_ERROR
            discord.chaos = lambda request: fault if channel.id in request.path else None
    with pytest.raises(NeedsHost) as stop:
        ready.close()
    assert stop.value.report.missing == (("Ann", "Bo", "Cy") if trouble == "no words" else ("Bo",))
    assert "Bo's channel cannot be read." in ready.warnings()


def test_passing_failures_are_ridden_out(game, discord):
    game.say("Ann", QUERY)
    discord.fail(DROPPED, too_fast(2), SERVER_ERROR, on=f"GET /channels/{game['Ann'].id}")
    assert "70" in game.answer("Ann")


def test_what_a_close_could_not_read_is_not_played_in_the_next_round(ready, discord):
    ready.say("Bo", "2 on C")
    discord.fail(FORBIDDEN, on=f"GET /channels/{ready['Bo'].id}")
    ready.close(allow_missing=True)
    ready.book.post()
    assert "has not been entered" in ready.answer("Bo")
    assert "Bo" in ready.book.check().missing and "void" in ready.warnings()


def test_a_fast_clock_does_not_make_the_next_move_late(ready):
    ready.clock.ahead = timedelta(minutes=3)
    ready.close()
    ready.book.post()
    ready.say("Ann", "2 on C")
    assert "Received for round 2" in ready.answer("Ann")


def test_what_was_sent_for_the_next_round_does_not_enter_a_reopened_one(ready):
    ready.close()
    ready.say("Ann", "2 on C")
    ready.clock.advance(minutes=1)
    ready.book.undo()
    ready.close()
    assert scores(ready.book.result())["Ann"] == 30


def test_no_round_closes_while_discord_is_out_of_reach(ready, discord):
    discord.close()
    for call in (ready.book.check, ready.book.sync, lambda: ready.close(allow_missing=True)):
        with pytest.raises(BookBusy, match="Discord cannot be reached"):
            call()
    assert ready.book.state().report.missing == ("Ann", "Bo", "Cy")
    assert "70" in ready.book.add("Ann", QUERY).reply
    ready.book.disconnect_discord()
    assert ready.close().closed == (1,)


def test_a_flood_is_refused_once_and_holds_nobody_up(ready):
    for _ in range(MOST_IN_A_ROUND + 1100):
        ready.say("Cy", "lol")
    ready.say("Ann", QUERY)
    assert "70" in ready.answer("Ann")
    assert sum("more messages than I can take" in text for text in ready.heard("Cy")) == 1
    assert sum(player == "Cy" for _, player, _ in ready.inbox()) == MOST_IN_A_ROUND
    ready.say("Cy", "2 on D")
    assert ready.answer("Cy") == "" and ready.close().closed == (1,)
    ready.book.post()
    ready.say("Cy", "1 on E")
    assert "Received for round 2" in ready.answer("Cy")
    assert [row for row in ready.inbox() if row[0] == 2] == [(2, "Cy", "1 on E")]


def test_huge_messages_and_files_are_politely_refused(game):
    game.say("Ann", "1 on A " * 500)
    game.say("Bo", "", files=["bid.png"])
    game.say("Cy", "pass", files=["cat.png"])
    game.answer()
    assert "up to 2,000 characters" in game.heard("Ann")[-1] and "cannot open files" in game.heard("Bo")[-1]
    assert game.inbox() == [(1, "Cy", "pass")] and game.warnings().count("https://discord.com/channels/") == 3


def test_no_message_can_stop_a_round_or_be_taken_twice(discord, clock, book):
    game = Connected(discord, clock, hostkit.open(book))
    for text in (
        "#DIV/0!",
        "=1+1",
        "TRUE",
        "007",
        "\u200b",
        "3-4",
        "\x0b\ufffe x",
        "_x000D_",
        "a\r\nb  c",
        "1e5",
        "'hi",
    ):
        game.say("Ann", text)
    game.answer()
    rows = game.inbox()
    assert game.answer("Ann") == "" and game.inbox() == rows and rows[1] == (1, "Ann", "=1+1")
    assert game.close(allow_missing=True).closed == (1,)


def test_a_ping_of_a_player_is_read_as_their_name(game):
    game.say("Ann", f"give 2 garnets to <@{game.members['Cy'].id}>")
    game.answer()
    assert garnets(game) == [3, 3, 2]


def test_a_corrected_name_keeps_its_channel_in_the_same_run(game):
    game.say("Bo", QUERY)
    game.book.set("Players", "A3", "Bob")
    game.book.sync(amend=True, post=True)
    assert game.inbox() == [(1, "Bob", QUERY)] and any("70" in text for text in game.heard("Bo"))
