import json
import re
from hashlib import sha256

import pytest

import hostkit
from hostkit.testing.memory import MemoryMatch
from tests.support.corruption import corruption, save


def posted(match):
    return re.findall(r"\b[0-9a-f]{64}\b", match.show())


def started(match):
    match.start()
    return posted(match)


def test_the_canonical_form_is_the_documented_one():
    match = MemoryMatch("scoresheet", {"Players": "Player, Garnets, Email\nÉmile, 2, e@example.org\nBo"}, {"seed": "s"})
    canonical = (
        '{"salt":"a salt for tests","settings":{"best":"highest","format":"2","game":"scoresheet","rounds":"1",'
        '"scores shown":"each round","seed":"s","stakes":"main match","time zone":"UTC"},"setup":['
        '{"tab":"Players","values":{"Garnets":"2","Player":"\\u00c9mile"}},{"tab":"Players","values":{"Player":"Bo"}}]}'
    )
    assert started(match) == [sha256(canonical.encode()).hexdigest()]


@pytest.mark.parametrize("edit", [("Performers", "F9", 47), ("Match", "B3", "another seed"), ("Players", "B2", 6)])
def test_it_depends_on_the_secrets(edit):
    assert started(corruption()) != started(corruption().set(*edit))


def test_a_fresh_salt_keeps_a_setup_from_being_guessed(tmp_path):
    one, other = (started(hostkit.open(save(corruption(), tmp_path / f"{name}.xlsx"))) for name in "ab")
    assert one != other


def test_it_never_changes(match):
    (first,) = posted(match)
    assert match.set("Performers", "F9", 47).sync().messages == ()
    match.type("Match", "title, A new title").sync(amend=True)
    match.play()
    assert posted(match) == [first, first], "the opening post, and its correction"
    assert json.loads(match.audit())["commitment"] == first
