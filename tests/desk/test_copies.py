"""Copies of a workbook on the desk: one for practice, and an older one that has replaced the original."""

import shutil
from pathlib import Path

import pytest

import hostkit


def test_a_copy_says_why_it_posts_nothing_and_can_be_claimed(match, host, tmp_path):
    match.handout()
    copy = hostkit.open(shutil.copy(match.location, tmp_path / "a copy.xlsx"))
    page = host.go("/").follow("Performance Corruption")
    post = page.follow("Send").follow("Post to Discord")
    assert "copy for practice" in page.text and "copy for practice" in post.text
    assert "now the original" in post.press("Host from this workbook").text
    assert ["copy for practice" in str(each.check().problems) for each in (match, copy)] == [True, False]


@pytest.mark.parametrize(("button", "missing"), [("Restore", "Bo and Cy"), ("Go on without", "Ann, Bo and Cy")])
def test_an_older_copy_shows_what_it_lacks_and_both_ways_on(match, host, button, missing):
    older = Path(match.location).read_bytes()
    match.add("Ann", "9 on H")
    Path(match.location).write_bytes(older)
    page = host.go("/").follow("match.xlsx")
    assert "Ann, Round 1, H 9" in page.text
    assert f"Waiting for {missing}." in page.press(button).text
