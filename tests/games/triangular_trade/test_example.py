import json

import hostkit
from hostkit.match.examples import new_example


def test_the_example_is_a_whole_match_with_nobody_missing(tmp_path):
    new_example("triangular-trade", tmp_path / "example.xlsx")
    match = hostkit.open(tmp_path / "example.xlsx")
    assert match.resolve(through="end").finished
    result = json.loads(match.export(full=True))
    assert result["death_match_opponent"]
    assert len(result["players"]) == 13
    assert min(result["rounds"][11]["houses"].values()) >= 1
    assert len(result["refused"]) < 10, "the moves no longer fit the deal"
