import pytest

from tests.support.corruption import corruption
from tests.support.discord_bot import Clock, Connected


@pytest.fixture
def clock(discord, monkeypatch):
    clock = Clock()
    discord.clock = lambda: clock.now
    monkeypatch.setattr("hostkit.match.session.now", lambda: clock.now + clock.ahead)
    return clock


@pytest.fixture
def game(discord, clock, monkeypatch):
    """Round 1 of Performance Corruption is open, and its opening is posted. Ann has 5 garnets, Bo 3 and Cy none."""
    monkeypatch.setattr("hostkit.delivery.discord.courier.said_pictures", lambda said, journal: [])
    game = Connected(discord, clock, corruption())
    game.book.start()
    game.book.post()
    return game


@pytest.fixture
def ready(game):
    """Everyone has bid, and has a receipt."""
    game.bids = {
        player: game.say(player, text) for player, text in (("Ann", "1 on A"), ("Bo", "1 on B"), ("Cy", "pass"))
    }
    game.answer()
    return game
