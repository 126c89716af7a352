"""docs/kit.md is the kit's promise, so it must be whole and true."""

import ast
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
FOR_THE_ENGINE = {"Game.tabs", "Game.fix_scores", "Game.rulings_row"}


def test_every_name_is_described():
    assert set(kit.__all__) - {name.partition(".")[0] for name, _ in MENTIONS} == set()


@pytest.mark.parametrize("owner", [kit.Game, kit.Host, kit.Setup, kit.Draws, kit.Offers, kit.SeatsBots])
def test_every_member_is_described(owner):
    members = {f"{owner.__name__}.{name}" for name in vars(owner) if not name.startswith("_")}
    assert members - {name for name, _ in MENTIONS} - FOR_THE_ENGINE == set()


def nodes_of_our_games():
    files = (ROOT / "hostkit" / "games").glob("*/*.py")
    return [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]


@pytest.mark.parametrize(("module", "page"), [("hostkit.kit", "kit.md")])
def test_every_name_that_our_games_import_is_described(module, page):
    imports = (node for node in nodes_of_our_games() if isinstance(node, ast.ImportFrom) and node.module == module)
    used = {alias.name for node in imports for alias in node.names}
    described = re.findall(r"`(\w+)", (PAGE.parent / page).read_text(encoding="utf-8"))
    assert used and used - set(described) == set()


@pytest.mark.parametrize(("variable", "owner"), [("host", "Host"), ("outcome", "host.outcome"), ("draws", "Draws")])
def test_every_member_that_our_games_use_is_described(variable, owner):
    members = (node for node in nodes_of_our_games() if isinstance(node, ast.Attribute))
    used = {node.attr for node in members if re.search(rf"(^|[._]){variable}$", ast.unparse(node.value))}
    described = re.findall(rf"`(?i:{owner})\.(\w+)", PAGE.read_text(encoding="utf-8"))
    assert used and used - set(described) == set()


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
