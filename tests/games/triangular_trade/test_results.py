import pytest

from tests.games.triangular_trade.table import match
from tests.support.reports import heard

PLAYERS = "ABCDEF"


def ending(scores, garnets, rulings=None):
    """A match in which each score is made by one equilateral house of that side."""
    sides = {player: side for player, side in zip(PLAYERS, scores, strict=True) if side != "0"}
    lots = [(player, f"{letter}{side}") for player, side in sides.items() for letter in "CAT"]
    return match(
        {"start capacity": 6, **(rulings or {})},
        players=zip(PLAYERS, garnets, strict=True),
        starts=[[player, 0, "Europe"] for player in PLAYERS],
        lots=[[1, "Europe", player + prize, prize, 1] for player, prize in lots],
        bids=[[1, player, player + prize, 1] for player, prize in lots],
        houses=[[player, "CAT", f"C{side}, A{side}, T{side}"] for player, side in sides.items()],
    )


def tokens(result):
    """Each holder's name, once for each token."""
    return "".join(name * player["tokens"] for name, player in result["players"].items())


def payments(result):
    return {move["from"]: move["garnets"] for move in result["ledger"] if move["round"] == 11}


@pytest.mark.parametrize(
    ("scores", "garnets", "rulings", "holders", "candidate", "paid"),
    [
        ("654321", (9, 8, 7, 2, 1, 5), {}, "AAB", "F", {}),
        ("664311", (7, 6, 5, 1, 2, 9), {}, "ABC", "E", {}),
        ("655311", (9, 8, 7, 1, 4, 4), {}, "", None, {}),
        ("666621", (1, 8, 7, 6, 9, 2), {}, "BCDE", "F", {}),
        ("654321", (0, 8, 7, 9, 2, 5), {}, "BBC", "F", {}),
        ("654321", (4, 4, 4, 4, 4, 4), {}, "", "F", {}),
        ("654321", (5, 0, 0, 0, 4, 12), {}, "AA", "E", {"F": 6}),
        ("654320", (7, 2, 6, 1, 5, 12), {}, "AAC", "F", {}),
        ("654321", (4, 3, 1, 10, 10, 10), {}, "AA", "D", {"E": 5, "F": 5}),
        ("654321", (2, 8, 7, 9, 1, 5), {}, "ABC", "F", {}),
        ("654321", (0, 8, 7, 9, 2, 5), {"passed tokens": "singly"}, "BCD", "F", {}),
        ("655321", (0, 8, 7, 9, 2, 5), {}, "BCD", "F", {}),
        ("654321", (0, 1, 7, 9, 2, 5), {}, "BCD", "F", {}),
        ("654321", (0, 0, 7, 9, 2, 5), {}, "CCD", "F", {}),
        ("655321", (9, 2, 7, 1, 4, 5), {}, "AAC", "F", {}),
        ("654321", (4, 4, 4, 4, 4, 4), {"equal garnets spare": "yes"}, "", "D", {}),
        ("654111", (4, 3, 1, 9, 9, 9), {}, "", None, {}),
        ("654221", (4, 3, 1, 9, 9, 9), {}, "", None, {"F": 4}),
    ],
)
def test_tokens_candidate_and_payments(scores, garnets, rulings, holders, candidate, paid):
    result = ending(scores, garnets, rulings).play()
    assert (tokens(result), result["elimination_candidate"], payments(result)) == (holders, candidate, paid)


def test_the_decisions_come_in_turn_and_tokens_wait_for_the_candidate():
    played = ending("655311", (9, 8, 7, 1, 4, 4))
    assert [player["place"] for player in played.play()["players"].values()] == [1, 2, 2, 4, 5, 5]
    steps = (
        ("elimination candidate", "EF", "F", "AA"),
        ("token gift", "BCE", "E", "AE"),
        ("death match opponent", "BCD", "D", "AE"),
    )
    for row, (question, options, answer, holders) in enumerate(steps, 2):
        assert played.result()["pending"] == [{"question": question, "options": list(options)}]
        played.set("Decisions", f"B{row}", answer).sync()
        assert tokens(played.result()) == holders
    assert played.result()["death_match_opponent"] == "D"


def test_a_transfer_in_round_11_counts():
    played = ending("654321", (9, 8, 7, 2, 1, 5)).type("Transfers", "11, Bank, F, 7")
    result = played.play()
    assert (result["elimination_candidate"], result["players"]["F"]["garnets"]) == ("E", 10)


@pytest.mark.parametrize(
    ("scores", "garnets", "sentences"),
    [
        (
            "654321",
            (4, 3, 1, 10, 10, 10),
            [
                "F would be the candidate, but is spared for having the most garnets and a score above 0.",
                "That costs 5 garnets, leaving 5",
                "D has the most garnets, but no more than two players can be spared.",
                "A receives 2 Tokens of Life for winning alone.",
                "B is due 1 Token of Life for the next best score, but having the second fewest garnets costs one",
                "C is passed over, having the fewest garnets.",
                "E is passed over, having been spared.",
            ],
        ),
        (
            "655300",
            (9, 8, 7, 1, 4, 5),
            ["E and F have the lowest score. Of them, E has the fewest garnets.", "B and C are tied for the next"],
        ),
    ],
)
def test_the_reveal_gives_its_reasons(scores, garnets, sentences):
    played = ending(scores, garnets)
    played.play()
    reveal = heard(played, None)
    assert [sentence for sentence in sentences if sentence not in reveal] == []
