"""A game in formulas, played through the bot."""

import pytest

from hostkit import NeedsHost
from tests.support.discord_bot import Connected
from tests.support.formulas import FormulaMatch


def test_a_round_with_a_refusal_and_a_move_after_the_last_calculation(discord, clock, monkeypatch):
    monkeypatch.setattr("hostkit.delivery.discord.courier.said_pictures", lambda said, journal: [])
    match = FormulaMatch(
        Refuse=lambda row, rows: "No sevens." if row["Bid"] == 7 else "",
        Message=lambda row, rows: f"Secret of {row['Player']}.",
    )
    game = Connected(discord, clock, match)
    match.start()
    match.post()
    assert "Bid: a number from 0 to 10" in "\n".join(game.heard(None))

    for player, text in (("Ann", "bid 4"), ("Bo", "7"), ("Cy", "bid 2")):
        game.say(player, text)
    assert "Bid: 4" in game.answer("Ann")
    match.calculate()
    assert "No sevens." in game.answer("Bo")

    match.calculate()
    game.say("Bo", "bid 5")
    with pytest.raises(NeedsHost, match="recalculates"):
        game.close()
    match.calculate()
    assert game.close().closed == (1,) and match.points() == {"Ann": 4, "Bo": 5, "Cy": 2}
    match.post()
    for player in ("Ann", "Bo", "Cy", None):
        heard = "\n".join(game.heard(player))
        assert heard.count("Secret of") == heard.count(f"Secret of {player}.") == (player is not None)
