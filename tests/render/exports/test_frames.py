import pytest

from hostkit.errors import UsageError
from hostkit.render.exports import ledger_frame, standings_frame
from tests.render.exports.samples import match, season


def test_a_matchs_standings():
    assert standings_frame(match()).to_dict("list") == {
        "place": [1, 2, 3],
        "player": ["Bo", "Ann", "Cy"],
        "score": [7, 2.5, -1],
        "garnets": [0, 1, 1],
        "tokens": [2, 0, 0],
        "result": ["Winner", None, "Elimination Candidate"],
    }


def test_gaps_change_no_columns_type():
    frame = standings_frame(match(1, shown="at the end"))
    assert frame[["place", "score"]].isna().all(axis=None)
    assert list(map(str, frame.dtypes)) == ["Int64", "string", "Float64", "Int64", "Int64", "string"]
    assert str(standings_frame(season())["out"].dtype) == "Int64"


@pytest.mark.parametrize("name", ["None", "NA", "nan", "007"])
def test_a_name_is_never_a_gap_or_a_number(name):
    data = season(name, full=True)
    assert standings_frame(data)["player"].tolist() == [name, "Cy", "Ann"]
    assert ledger_frame(data).to_dict("records") == [
        {"episode": 0, "from": "Bank", "to": name, "garnets": 4, "reason": name}
    ]


def test_those_still_in_a_season_come_first_by_their_garnets():
    data = season() | {"champion": None}
    data["players"]["Bo"]["place"] = None
    data["players"]["Cy"] |= {"out": None, "place": None}
    assert standings_frame(data)["player"].tolist() == ["Cy", "Bo", "Ann"]


def test_only_a_full_export_has_a_ledger():
    assert ledger_frame(match(full=True))["reason"].tolist() == ["opening balance", "a secret bribe"]
    with pytest.raises(UsageError, match="full=True"):
        ledger_frame(match())
