"""One playthrough of each game, without its wording: the rows that counted, each round's facts, and the outcome.

After a change to the rules, `python -m tests.testing.test_goldens` writes them again. Read the difference.
"""

import json
from pathlib import Path

import pytest

from hostkit.authoring.playtest.dealing import deal_match
from hostkit.authoring.playtest.players import Players
from hostkit.engine.journal.encoding import encode_facts
from hostkit.games import find_game
from hostkit.kit import Player

GOLDENS = Path(__file__).with_name("goldens")
RULINGS = {
    "kingmaker": {},
    "megagem": {},
    "performance-corruption": {},
    "scoresheet": {"rounds": 3},
    "triangular-trade": {},
}


def brief(value):
    return json.dumps(value).replace('"', "")


def playthrough(name):
    garnets = dict.fromkeys(map(Player, ("Ann", "Bo", "Cy")), 10)
    match = Players(deal_match(find_game(name), garnets, "golden", RULINGS[name])).play()
    counted = [sent for id, sent in enumerate(match.sent) if id not in match.log.refused]
    lines = [f"Rulings: {brief(match.deal.setup.rulings.reading())}"]
    for round, facts in match.facts.items():
        lines.append(f"Round {round}")
        for player in garnets:
            rows = (f"{s.tab.name}: {s.row.summary()}" for s in counted if (s.round, s.player) == (round, player))
            lines.append(f"  {player}: {' | '.join(rows) or 'nothing'}")
        lines.append(f"  => {brief(encode_facts(facts))}")
    outcome, scores = match.host.outcome, match.game.scores()
    for player, place in outcome.places.items():
        held = f"garnets {match.host.garnets(player)}, tokens {outcome.tokens.get(player, 0)}"
        lines.append(f"{place}. {player}: score {match.game.show_score(scores[player])}, {held}")
    return "\n".join([*lines, f"Candidate {outcome.candidate}, opponent {outcome.opponent}", ""])


@pytest.mark.parametrize("name", RULINGS)
def test_the_golden_playthrough(name):
    assert playthrough(name) == (GOLDENS / f"{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in RULINGS:
        (GOLDENS / f"{name}.txt").write_text(playthrough(name), encoding="utf-8", newline="\n")
