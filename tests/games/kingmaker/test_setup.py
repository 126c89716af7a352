from collections import Counter
from itertools import permutations

import pytest

from hostkit.games.kingmaker.pregame import Terms
from hostkit.games.kingmaker.setup import check, deal, helped_bots
from hostkit.games.kingmaker.tabs import BotMove, Rulings
from hostkit.kit import Setup
from hostkit.testing.memory import MemoryMatch
from tests.games.kingmaker.matches import BOTS, PLAYERS, WINNERS, Table


def blank_setup(seed):
    return Setup(PLAYERS, Rulings(main_match_winner="Ann", death_match_winner="Bo"), str(seed))


def test_every_deal_is_legal_and_lively():
    for seed in range(30):
        setup = blank_setup(seed)
        deal(setup)
        assert list(check(setup)) == []
        for round, king in enumerate(BOTS, 1):
            rows = [row for row in setup.rows(BotMove) if row.round == round]
            assert "".join(row.bot for row in rows) == BOTS.replace(king, "")
            for spread in Counter(row.finger for row in rows), Counter(row.group for row in rows):
                assert len(spread) == 3 and min(spread.values()) >= 2
            groups = (Counter(row.finger for row in rows if row.group == name) for name in ("Alpha", "Beta", "Gamma"))
            assert sum(len(set(fingers.values())) > 1 for fingers in groups) >= 2


@pytest.mark.parametrize("order", list(permutations(PLAYERS)))
def test_drawn_bots_are_any_three_that_are_never_king_in_their_players_rounds(order):
    seen = {player: set() for player in PLAYERS}
    for seed in range(30):
        for player, bots in helped_bots(blank_setup(seed), Terms(1, 3, order)).items():
            assert len(set(bots)) == 3
            seen[player].update(bots)
    assert [seen[player] for player in order] == [set("BCEFHI"), set("ACDFGI"), set("ABDEGH")]


def test_a_workbook_with_only_players_and_winners_is_dealt_at_the_start():
    match = MemoryMatch("kingmaker", {"Players": "Player\nAnn\nBo\nCy"}, WINNERS)
    match.start()
    assert len(match.tabs["Bot moves"]) == 1 + 72
    assert "a three-way split goes Cy's way" in match.text("Public")


@pytest.mark.parametrize(
    ("tab", "cell", "value", "faults"),
    [
        ("Match", "B4", None, {"Match!B4": "Type who won the last Main Match: Ann, Bo or Cy"}),
        ("Match", "B5", None, {"Match!B5": "Type who won the last Death Match"}),
        ("Match", "B5", "Ann", {"Match!B5": "two different players"}),
        ("Match", "B4", "Zed", {"Match!B4": "a name from the Players tab"}),
        ("Bot moves", "B3", "A", {"Bot moves!B3": "A is the king in round 1", "Bot moves!A2": "no row for C"}),
        ("Bot moves", "B3", "B", {"Bot moves!A3": "Row 2 is for"}),
        ("Bot moves", "A2", 10, {"Bot moves!A2": "from 1 to 9"}),
        ("Bot moves", "C2", None, {"Bot moves!C2": "Finger is blank"}),
        ("Helped bots", "B2", "B, C", {"Helped bots!B2": "has 2 bots"}),
        ("Helped bots", "B2", "B, C, E, F", {"Helped bots!B2": "has 4 bots"}),
        ("Helped bots", "B2", "B, C, B", {"Helped bots!B2": "repeats B"}),
        ("Helped bots", "B2", "B, C, J", {"Helped bots!B2": 'The trouble is "J"'}),
        ("Helped bots", "A3", "Ann", {"Helped bots!A3": "Row 2 is for"}),
        ("Players", "A5", "Dara", {"Players!A1": "3"}),
    ],
)
def test_a_fault_in_the_setup_is_reported_at_its_cell(tab, cell, value, faults):
    found = Table().set(tab, cell, value).problems("unreadable")
    assert found.keys() == faults.keys()
    assert all(words in found[place] for place, words in faults.items())


def test_rows_missing_from_the_bot_moves_are_reported_by_round():
    match = Table()
    del match.tabs["Bot moves"][-18:]
    found = match.problems("unreadable")
    assert "no rows for rounds 8 and 9" in found["Bot moves!A1"]
    assert "Round 7 has no row for H and I" in found["Bot moves!A50"]
