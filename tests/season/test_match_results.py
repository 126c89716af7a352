"""A finished match's result is remembered only while all that it rests on stays the same."""

import pytest

from hostkit.match.losses import OlderCopy
from hostkit.season.match_results import read_result


@pytest.fixture
def finished(season, tmp_path):
    studio = season.first_main_match()
    path = tmp_path / "e1.xlsx"
    assert read_result(str(path)).ending.winners == ["Ann"]
    return studio.match(path.name), path


def test_a_match_that_is_reopened_is_read_again(finished):
    match, path = finished
    assert read_result(str(path)) is read_result(str(path))
    match.undo()
    assert read_result(str(path)).ending is None


def test_a_remembered_match_put_back_over_a_newer_one_is_an_older_copy(finished):
    match, path = finished
    remembered = path.read_bytes()
    match.undo()
    path.write_bytes(remembered)
    with pytest.raises(OlderCopy):
        read_result(str(path))
