"""What the bot posts: to the right readers, when it is due, and exactly once."""

import shutil
from datetime import timedelta

import pytest

import hostkit
from hostkit import BookError, PostRefused, Stale, UsageError
from hostkit.delivery.discord.routes import BotRoute
from tests.support.corruption import corruption
from tests.support.discord import ARRIVES_LATE, AUTOMOD, DROPPED, REPLY_LOST, SERVER_ERROR, Permission, too_fast
from tests.support.discord_bot import Connected

AUDIENCES = (None, "Ann", "Bo", "Cy")


def everything(game):
    return {to: game.heard(to) for to in AUDIENCES}


def assert_each_came_once(game):
    for to in AUDIENCES:
        messages = (each for each in game.book.messages() if each.to == to and each.delivered != "skipped")
        assert game.heard(to) == [part for message in messages for part in message.parts()]


def test_results_wait_for_the_host(ready):
    before = everything(ready)
    ready.close()
    ready.answer()
    assert everything(ready) == before
    assert ready.book.post().posted and ready.book.post().posted == ()
    assert_each_came_once(ready)


def test_answers_wait_behind_the_results_and_then_follow_them_in_order(ready):
    ready.close()
    before = everything(ready)
    for text in ("query A Coolness", "give 99 garnets to Bo", "2 on C"):
        ready.say("Ann", text)
        ready.answer()
    assert everything(ready) == before
    assert any("Answers and receipts are waiting" in each.text for each in ready.book.sync(post=True).problems)
    ready.book.post()
    heard = "\n".join(ready.heard("Ann")[len(before["Ann"]) :])
    places = [heard.index(words) for words in ("Your bid: 1 on A", "is 70", "Not accepted", "Received for round 2")]
    assert places == sorted(places)
    assert_each_came_once(ready)


def test_a_move_that_waits_for_its_receipt_keeps_its_time(ready):
    ready.close(deadline=ready.clock.now + timedelta(hours=1))
    ready.say("Ann", "2 on C")
    ready.clock.advance(hours=2)
    assert ready.answer("Ann") == ""
    ready.book.post()
    assert ready.book.check().missing == ("Bo", "Cy")


def test_status_says_only_that_the_results_are_to_come(ready):
    ready.close()
    ready.say("Ann", "status")
    assert ready.answer("Ann").endswith("The host has yet to publish the latest results.")


@pytest.mark.parametrize("last", [1, "end"])
def test_an_undone_close_that_was_never_posted_leaves_no_trace(ready, last):
    before = everything(ready)
    ready.close(through=last, allow_missing=True)
    for player in ready.members:
        ready.say(player, "I pick Cy")
        ready.say(player, "query A Coolness")
    ready.answer()
    while ready.book.state().report.round != 1:
        ready.book.undo()
    ready.answer()
    assert everything(ready) == before


def test_no_answer_passes_results_that_its_channel_has_refused(ready):
    ready.close()
    ready["Ann"].fail(AUTOMOD)
    with pytest.raises(PostRefused):
        ready.book.post()
    for player in ("Ann", "Bo"):
        ready.say(player, "2 on C")
    assert {message.to for message in ready.book.sync(post=True).posted} == {"Bo"}


def test_a_yes_does_not_confirm_a_proposal_that_is_still_waiting(ready):
    ready.close()
    for text in ("query A Coolnes and stuff", "yes"):
        ready.say("Ann", text)
        ready.answer()
    ready.book.post()
    assert not any("is 70" in text for text in ready.heard("Ann"))


def test_the_bots_answers_do_not_outdate_a_plan_but_the_hosts_own_words_do(ready):
    ready.close()
    ready.book.add("Ann", "2 on A")
    plan = ready.book.plan_post()
    ready.answer()
    ready.book.add("Bo", "query A Coolness")
    ready.book.post(token=plan.token)
    plan = ready.book.plan_post()
    assert plan.to_discord == ()
    ready.book.submit("Announcements", None, {"Text": "We start late tomorrow."})
    with pytest.raises(Stale):
        ready.book.post(token=plan.token)


def test_pictures_go_with_the_results(discord, clock, book):
    game = Connected(discord, clock, hostkit.open(book))
    game.close()
    game.book.post()
    assert any(file.startswith(b"\x89PNG") for message in game[None].messages for file in message["files"])


def test_a_correction_is_posted_once(ready):
    ready.close()
    ready.book.post()
    ready.book.edit("Inbox", 2, {"Message": "1 on C"}, seen=ready.book.state().tabs["Inbox"].rows[0].values, amend=True)
    ready.book.post()
    assert sum("Correction" in text for text in ready.heard(None)) == 1
    assert ready.book.post().posted == ()


@pytest.mark.parametrize("fault", [DROPPED, REPLY_LOST, ARRIVES_LATE, SERVER_ERROR, too_fast(4)])
def test_a_post_that_is_cut_off_arrives_once_with_no_question(ready, fault):
    ready.close()
    ready[None].fail(fault)
    ready["Ann"].fail(fault, fault)
    ready.book.post()
    assert_each_came_once(ready)


@pytest.mark.parametrize("arrives", [False, True])
def test_a_run_that_is_killed_is_finished_long_after_the_nonce_has_expired(ready, discord, monkeypatch, arrives):
    def dying(*arguments, send=BotRoute.send):
        arrives and send(*arguments)
        raise KeyboardInterrupt

    ready.close()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(BotRoute, "send", dying)
        ready.book.post()
    discord.nonces.clear()
    assert ready.book.plan_post().doubts == ()
    ready.book.post()
    assert_each_came_once(ready)


def test_the_same_words_earlier_in_the_channel_do_not_pass_for_a_lost_post(game):
    for faults in ((), (DROPPED,)):
        game["Ann"].fail(*faults)
        game.say("Ann", "status")
        game.answer()
    assert game.heard("Ann")[-1] == game.heard("Ann")[-2]


def test_a_refused_message_holds_up_only_its_channel(ready):
    ready.close()
    ready[None].fail(AUTOMOD)
    with pytest.raises(PostRefused, match="automatic moderation") as refusal:
        ready.book.post()
    assert {message.to for message in ready.book.plan_post().to_discord} == {None}
    ready.book.skip_refused(refusal.value.parts[0].id)
    ready.book.post()
    assert ready.book.plan_post().to_discord == ()


@pytest.mark.parametrize(("way", "said"), [("member", "Bo can read"), ("role", "Bo can read"), ("all", "Everyone")])
def test_another_player_in_a_channel_stops_its_secrets(game, way, said):
    role = game.guild.add_role("Friends")
    game.members["Bo"].roles.append(role)
    holder = {"member": game.members["Bo"], "role": role, "all": game.guild.everyone}[way]
    channel, before = game["Ann"], dict(game["Ann"].overwrites)
    game.say("Ann", "query A Coolness")
    game.say("Cy", "query B Coolness")
    channel.overwrite(holder, allow=Permission.VIEW_CHANNEL)
    report = game.book.sync(post=True)
    assert {message.to for message in report.posted} == {"Cy"} and any(said in each.text for each in report.problems)
    assert f"Warning: Nothing can be posted to Ann's channel. {said}" in game.book.plan_post().summary
    with pytest.raises(BookError, match=said):
        game.book.post()
    channel.overwrites = before
    assert "70" in game.answer("Ann")


def test_no_secret_goes_where_the_readers_cannot_be_checked(game, discord):
    game.book.add("Ann", "query A Coolness")
    before, discord.flags = game.heard("Ann"), 0
    with pytest.raises(BookError, match="who is in the server"):
        game.book.post()
    assert game.heard("Ann") == before


def test_a_spectator_stops_nothing(game):
    game["Ann"].overwrite(game.guild.join("Fan"), allow=Permission.VIEW_CHANNEL)
    game.say("Ann", "query A Coolness")
    assert "70" in game.answer("Ann")


@pytest.mark.parametrize("said", ["Bo is an Administrator", "Bo owns the server"])
def test_a_player_who_can_read_everything_gets_the_host_a_warning(ready, said):
    if "owns" in said:
        ready.guild.owner = ready.members["Bo"]
    else:
        ready.members["Bo"].roles.append(ready.guild.add_role("Mods", Permission.ADMINISTRATOR))
    ready.close()
    assert said in ready.book.plan_post().summary and said in ready.book.plan_discord().warnings[0]
    assert any(said in problem.text for problem in ready.book.post().problems)


def test_a_leaver_hears_no_more_and_a_substitute_gets_a_channel_of_their_own(ready):
    ready.book.tabs["Players"][0] += ["Left after round", "Substitute"]
    ready.book.set("Players", "C3", 1).set("Players", "D3", "Di")
    assert "Di is a substitute, and has no channel" in ready.warnings()
    ready.members["Di"] = ready.guild.join("Di")
    ready.book.connect_discord()
    ready.say("Di", "2 on H")
    ready.close()
    before = ready.heard("Bo")
    ready.book.post()
    ready.say("Bo", "query A Coolness")
    ready.say("Di", "query B Coolness")
    assert "69" in ready.answer("Di") and ready.heard("Bo") == before
    assert ready["Di"].readers == {"Host", "Di"} and "Di" in ready.book.check().missing


def test_a_copy_neither_reads_nor_posts_until_it_is_claimed(discord, clock, book):
    game = Connected(discord, clock, hostkit.open(book))
    game.book.start()
    game.say("Ann", "query A Coolness")
    copy, asked = hostkit.open(shutil.copy(book, book.with_name("copy.xlsx"))), len(discord.requests)
    copy.sync(post=True)
    for call in (copy.post, copy.plan_discord):
        with pytest.raises(UsageError, match="a copy for practice"):
            call()
    assert len(discord.requests) == asked
    copy.claim()
    copy.sync(post=True)
    assert any("70" in text for text in game.heard("Ann"))


class TestReminders:
    @pytest.fixture
    def game(self, discord, clock):
        """The deadline is in 24 hours, and Ann has bid."""
        game = Connected(discord, clock, corruption(), reminders=[12, 1])
        game.book.start(deadline=clock.now + timedelta(hours=24))
        game.say("Ann", "1 on A")
        game.answer()
        return game

    def pings_after(self, game, **duration):
        game.clock.advance(**duration)
        game.answer()
        return [sum(bool(message["pinged"]) for message in game[to].messages) for to in AUDIENCES]

    def test_each_time_pings_only_those_who_are_missing(self, game):
        assert self.pings_after(game, hours=11) == [0, 0, 0, 0]
        assert self.pings_after(game, hours=1) == [0, 0, 1, 1]
        assert self.pings_after(game, hours=5) == [0, 0, 1, 1]
        game.say("Bo", "pass")
        assert self.pings_after(game, hours=6) == [0, 0, 1, 2]
        assert list(game["Cy"].messages[-1]["pinged"]) == [game.members["Cy"].id]

    def test_those_that_were_slept_through_become_one(self, game):
        assert self.pings_after(game, hours=23, minutes=30) == [0, 0, 1, 1]
        assert self.pings_after(game, minutes=1) == [0, 0, 1, 1]

    def test_none_goes_after_the_deadline(self, game):
        assert self.pings_after(game, hours=25) == [0, 0, 0, 0]

    def test_none_goes_for_a_round_that_the_players_have_not_seen_open(self, game):
        game.close(through=1, allow_missing=True, deadline=game.clock.now + timedelta(hours=13))
        assert self.pings_after(game, hours=2) == [0, 0, 0, 0]
        game.book.post()
        assert self.pings_after(game, minutes=1) == [0, 1, 1, 1]
