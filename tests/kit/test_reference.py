"""docs/kit.md is the kit's promise, so it must be whole and true."""

import doctest
import inspect
import re
from functools import reduce

import pytest

from hostkit import kit
from tools.generate import ROOT

PAGE = ROOT / "docs" / "kit.md"
MENTIONS = re.findall(r"`([\w.]+)(?:\(([\w, ]*)\))?`", PAGE.read_text(encoding="utf-8"))
OF_THE_KIT = [(name, parameters) for name, parameters in MENTIONS if name.partition(".")[0] in kit.__all__]
FOR_THE_ENGINE = {"Game.tabs", "Game.fix_scores", "Game.rulings_row", "Host.is_heard"}


def test_every_name_is_described():
    assert set(kit.__all__) - {name.partition(".")[0] for name, _ in MENTIONS} == set()


@pytest.mark.parametrize("owner", [kit.Game, kit.Host, kit.Setup, kit.Draws, kit.Offers])
def test_every_member_is_described(owner):
    members = {f"{owner.__name__}.{name}" for name in vars(owner) if not name.startswith("_")}
    assert members - {name for name, _ in MENTIONS} - FOR_THE_ENGINE == set()


def test_all_that_is_described_is_there_with_those_parameters():
    for name, parameters in OF_THE_KIT:
        *path, last = name.split(".")
        owner = reduce(getattr, path, kit)
        assert hasattr(owner, last) or last in owner.__annotations__, name
        if parameters:
            assert set(parameters.split(", ")) <= inspect.signature(getattr(owner, last)).parameters.keys(), name


def test_the_examples_give_what_they_show():
    failed, tried = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert tried and not failed
