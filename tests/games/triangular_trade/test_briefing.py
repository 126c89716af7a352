import re

import pytest

from hostkit.testing.comparing import told
from tests.games.triangular_trade.table import at, match
from tests.support.reports import heard


def test_a_round_opens_with_one_briefing():
    lots = """
        1, Asia, AS1, T5, 1
        1, Africa, AF1, A4, 1
        2, Australia, AU1, K12, 2, , 0
        2, Africa, AF1, X1, 1
        3, Europe, EU1, 2 garnets, , 3
        4, Asia, AS1, X2, 1
    """
    played = match(lots=lots, bids="1, Ann, AS1, 2 \n 1, Cy, AF1, 1", travel="1, Bo, Europe \n 1, Di, Antarctica")
    briefing = re.sub(" +", " ", told(played.play(1), "Ann")[-1])
    parts = (
        "Round 2: you are in Asia",
        "You won AS1 (T5), and paid 2 alps.",
        "You travelled from Europe to Asia",
        "You have 18 alps, 20 gams, 20 delts, 10 crons and 5 garnets. Your resources: T5.",
        "You can talk to Bo.",
        "Australia AU1 K12 2 0",
        "Coming in round 3",
        "Europe EU1 2 garnets 3",
        "AS1 T5 Ann",
    )
    assert re.search(".*".join(map(re.escape, parts)), briefing, re.DOTALL)
    assert not re.search("X1|X2|A4|Cy", briefing)


@pytest.mark.parametrize(
    ("continents", "lounge"),
    [("EU EU EU EU", "open"), ("EU AS AS EU", "open"), ("EU AU AU EU", "closed"), ("EU AS NA EU", "closed")],
)
def test_the_lounge_needs_one_continent_or_two_adjacent_ones(continents, lounge):
    starts = [[player, 0, start] for player, start in zip(("Ann", "Bo", "Cy", "Di"), continents.split(), strict=True)]
    played = match({"start capacity": 4}, starts=starts)
    played.play(0)
    assert f"The lounge is {lounge}. The community pool holds 8 garnets." in heard(played, None)


def test_the_host_sees_who_may_talk_and_which_chats_are_open():
    played = match(lines=f"1, Ann, Cy, {at(1)}", replies="1, Cy, Ann, accept")
    played.play(0)
    played.type("Alliances", "Near, Ann; Bo \n Lined, Ann; Cy \n Wide, Ann; Bo; Cy").sync()
    host = played.text("Host")
    assert "Ann | Europe | Bo, Cy" in host
    assert "Di | South America | nobody" in host
    assert "Near | open | They are in Europe and Asia, which are adjacent." in host
    assert "Lined | closed | They are in Europe and Australia, which are not adjacent." in host
    assert "Wide | closed | They are in Europe, Asia and Australia: more than two." in host
