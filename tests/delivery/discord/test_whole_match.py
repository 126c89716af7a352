"""Whole matches through the bot, on a computer that sleeps and crashes and a network that fails."""

import json
import multiprocessing
import os
import re
import signal
import sys
from contextlib import suppress
from itertools import count
from random import Random
from threading import Event, Thread

import pytest

import hostkit
from hostkit.authoring.playtest.dealing import deal_match
from hostkit.authoring.playtest.players import Players
from hostkit.games.triangular_trade import GAME
from hostkit.parsing.standard import input_tabs
from hostkit.testing.memory import MemoryMatch
from tests.support.discord import ARRIVES_LATE, DROPPED, REPLY_LOST, SERVER_ERROR, too_fast
from tests.support.files import splice_cells

PLAYERS = ("Ann", "Bo", "Cy", "Dara", "Emil", "Fen", "Gus", "Hana", "Ivo", "Juno", "Kit", "Lena", "Max")
SEED = "thirteen players and a tired computer"
WORDINGS = {
    "Starts": "bid {summary}",
    "Travel": "travel {summary}",
    "Range": "buy range",
    "Exchanges": "exchange {summary}",
    "Lines": "offer {summary}",
    "Houses": "build {Word} ({Sides})",
}


def connect(discord, match, players):
    """Each audience's channel."""
    members = {player: discord.guild.join(player) for player in players}
    hostkit.discord_sign_in(discord.token)
    match.connect_discord(channels={None: "general"})
    return {None: discord.guild.channel("general")} | {p: discord.guild.private_channel(m) for p, m in members.items()}


def assert_each_has_their_own_once(discord, match, channels):
    """Every channel holds the messages of its audience, word for word and in order, and nothing else."""
    messages = match.messages()
    assert not [each.text for each in messages if each.delivered != "discord" and not each.outdated]
    for to, channel in channels.items():
        theirs = (part for each in messages if each.to == to and each.delivered == "discord" for part in each.parts())
        posted = (each["content"] for each in channel.messages if each["author"] is discord.bot)
        assert " ".join(posted).split() == " ".join(theirs).split()
        assert to is None or channel.readers == {"Host", to}
    assert {each for each in discord.guild.channels.values() if each.messages} == set(channels.values())


def random_moves():
    """Those of a random match that a player can put into words. Only the host can mark a trade as agreed."""
    playout = Players(deal_match(GAME, dict.fromkeys(PLAYERS, 8), SEED, {})).play()
    moves = (each for each in playout.sent if getattr(each.row, "continents", True))
    return [each for each in moves if not getattr(each.row, "agreed", False)]


def in_words(move):
    cells = move.row.reading() | {"summary": move.row.summary().replace("your offer", "my offer")}
    return WORDINGS.get(move.tab.name, "{summary}").format_map(cells)


def outcome(match):
    """The full export, less what tells a message from a typed row: its place, its reading, and so its reply's order."""
    export = json.loads(match.export(full=True))
    said = [each for each in export["messages"] if not re.fullmatch("Read as: .*", each["text"])]
    return export | {
        "refused": sorted((each["player"], each["reason"]) for each in export["refused"]),
        "messages": sorted(said, key=repr),
    }


def typed_in(moves):
    """A match whose host has typed these moves into their tabs."""
    match = MemoryMatch(
        GAME.name, {"Players": [["Player", "Garnets"], *([name, 8] for name in PLAYERS)]}, {"seed": SEED}
    )
    for second, move in enumerate(moves):
        headers = [column.header for column in input_tabs(GAME)[move.tab.name].columns]
        time = f"2026-03-02 20:{second // 60:02}:{second % 60:02}"
        cells = move.row.reading() | {"Round": move.round, "Player": move.player, "Time": time}
        match.tabs.setdefault(move.tab.name, [headers]).append([cells.get(header) for header in headers])
    match.play()
    return match


class Computer:
    """The host's, on which any run may be killed, or lose its connection."""

    def __init__(self, discord, dice):
        self._discord, self._dice, self.kills, self.failures = discord, dice, 0, 0

    def run(self, command):
        """Run a command until it has gone through."""
        if self._dice.random() < 0.4:
            self._run_until_killed(command)
        self._discord.chaos = self._bad_network
        for _ in range(5):
            with suppress(hostkit.BookError):
                return command()
        pytest.fail("the command never went through")

    def _bad_network(self, request):
        if self._dice.random() < 0.01:
            self.failures += 1
            return self._dice.choice((DROPPED, REPLY_LOST, ARRIVES_LATE, SERVER_ERROR, too_fast(1)))
        return None

    def _run_until_killed(self, command):
        """Kill it outright at one of its requests, which may or may not be carried out."""
        method, fatal, requests = self._dice.choice(("GET", "POST", "POST")), self._dice.randrange(14), count()
        fault = self._dice.choice((DROPPED, REPLY_LOST, ARRIVES_LATE))

        def chaos(request):
            # The other process's sleeps do not move the stand-in's clock.
            self._discord.sleep(1)
            if request.method != method or next(requests) != fatal:
                return None
            os.kill(process.pid, signal.SIGKILL)
            return fault

        self._discord.chaos, process = chaos, multiprocessing.get_context("fork").Process(target=command)
        process.start()
        process.join()
        assert process.exitcode in (0, -signal.SIGKILL)
        self.kills += bool(process.exitcode)


@pytest.mark.skipif(sys.platform != "linux", reason="a run that is to be killed is forked")
@pytest.mark.usefixtures("fixed_salt")
def test_triangular_trade_comes_out_as_if_typed_in_despite_kills_and_sleep(discord, tmp_path, monkeypatch):
    # Drawing 150 maps would take a third of the time. The duel has its pictures.
    monkeypatch.setattr("hostkit.delivery.discord.courier.said_pictures", lambda said, journal: [])
    moves, dice = random_moves(), Random(SEED)
    match = hostkit.new(GAME.name, tmp_path / "match.xlsx", players=PLAYERS, seed=SEED)
    splice_cells(tmp_path / "match.xlsx", "Players", {(row, 2): 8 for row, _ in enumerate(PLAYERS, 2)})
    channels, computer = connect(discord, match, PLAYERS), Computer(discord, dice)
    match.start()
    for round in GAME.rounds:
        computer.run(match.post)
        theirs = [move for move in moves if move.round == round]
        # An offer can be answered only once it has been passed on. For the rest of the round, the computer sleeps.
        waking = next((move for move in theirs if move.tab.name == "Replies"), None)
        for move in theirs:
            if move is waking:
                computer.run(lambda: match.sync(post=True))
            discord.guild.member(move.player).say(channels[move.player], in_words(move))
        computer.run(lambda round=round: match.resolve(through=round, allow_missing=True))
    computer.run(match.post)

    played = outcome(match)
    assert played == outcome(typed_in(moves)) and played["finished"]
    assert_each_has_their_own_once(discord, match, channels)
    assert computer.kills >= 5 and computer.failures >= 5


def test_a_duel_plays_from_start_to_finish_with_no_step_by_the_host(discord, tmp_path):
    """Bo's tile is the higher in each of five rounds, after which Ann cannot catch up."""
    tiles = {"Ann": [0, 1, 2, 3, 4], "Bo": [1, 2, 3, 4, 5]}
    duel = hostkit.new("black-and-white", tmp_path / "duel.xlsx", players=list(tiles))
    channels, stop = connect(discord, duel, tiles), Event()
    duel.start()

    def on_turn():
        turns = {player: channels[player].text.count("It is your turn") for player in tiles}
        return next((player for player in tiles if turns[player] > 5 - len(tiles[player])), None)

    # With so long an interval, only news from the gateway brings a sync.
    watching = Thread(target=lambda: list(duel.watch(interval=3600, stop=stop)))
    watching.start()
    try:
        for turn in range(10):
            discord.wait_until(on_turn)
            if turn == 4:
                discord.gateway.invalidate()
            player = on_turn()
            discord.guild.member(player).say(channels[player], f"I play {tiles[player].pop(0)}")
        discord.wait_until(lambda: "Final score" in channels[None].text)
    finally:
        stop.set()
        watching.join()

    scores = {each["player"]: each["score"] for each in json.loads(duel.export())["standings"]}
    assert scores == {"Ann": "0", "Bo": "5"} and duel.check().finished
    assert discord.gateway.identifies == 2 and any(message["files"] for message in channels[None].messages)
    assert_each_has_their_own_once(discord, duel, channels)
