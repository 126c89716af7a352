"""A reply says how a move was read as a person would, and says it once."""

import pytest

import hostkit


@pytest.mark.parametrize(
    ("game", "player", "message", "reading", "reply"),
    [
        ("black-and-white", "Ann", "play 4", "tile 4", "You played 4."),
        ("black-and-white", "Bo", "play 4", "tile 4", "Not accepted in Tiles: tile 4. It is not your turn."),
        ("black-and-white-2", "Ann", "bid 1", "1 point", "You bid 1."),
        ("indian-poker", "Ann", "raise 3", "raise by 3", "Read as: raise by 3."),
        ("indian-poker", "Ann", "I fold", "fold", "Read as: fold."),
    ],
)
def test_a_duel(tmp_path, game, player, message, reading, reply):
    match = hostkit.new(game, tmp_path / "duel.xlsx", players=["Ann", "Bo"])
    match.start()
    report = match.add(player, message)
    assert [each.text for each in report.readings] == [reading] and report.reply.startswith(reply)


def test_fruit_stand(tmp_path):
    match = hostkit.new("fruit-stand", tmp_path / "match.xlsx", players=["Ann", "Bo", "Cy", "Di", "Eve", "Flo"])
    match.start()
    (ann,) = (row for row in match.state().tabs["Stalls"].rows if row.values["Player"] == "Ann")
    held = ann.values["Fruits"].split(", ")
    other = next(fruit for fruit in ("apple", "grape", "melon") if fruit not in held)
    assert match.add("Bo", "hide apple").reply.startswith("Your Secret hides the result for apple")
    assert [each.text for each in match.add("Ann", f"change {held[0]} to {other}").readings] == [
        f"change {held[0]} to {other}"
    ]
