"""A game in formulas at the desk."""

import pytest

import hostkit
from tests.support.files import splice_rows, values


@pytest.fixture
def made(host):
    form = host.go("/").follow("New match").follow("Your own game")
    return form.press("Make the match", Players="Ann, Bo", title="Odd one out", rounds="2")


def test_a_design_is_tried_on_a_practice_copy(made, tmp_path):
    page = made.press("Try it with random moves")
    assert "practice copy" in page.text and "Practice: Odd one out" in page.text
    assert len(values(tmp_path / "odd-one-out-practice.xlsx", "Moves")) == 5


def test_a_design_is_used_for_another_match(made, tmp_path):
    made.follow("Use it for another match").press("Make the match", Players="Cy, Dee, Eli", title="Again")
    assert [row[:2] for row in values(tmp_path / "again.xlsx", "Counted")[-2:]] == [(2, "Dee"), (2, "Eli")]


def test_the_round_says_when_the_workbook_must_be_recalculated(made, host, tmp_path):
    hostkit.open(path := tmp_path / "odd-one-out.xlsx").start()
    splice_rows(path, "Moves", [1, "Ann", 1], [1, "Bo", 2])
    page = host.go("/").follow("Odd one out").press("Take in what is new")
    assert "Open the workbook so that it recalculates" in page.text
    assert "Close round" not in page.text and not [link for link in page.links if link["text"] == "Fix"]
