"""Nothing below the front ends spells a command or prints, so that a page or a bot can show all that it says."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import hostkit
from hostkit.cli.commands import hostkit_command

PACKAGE = Path(hostkit.__file__).parent
FRONT_ENDS = {"cli", "desk"}
COMMANDS = "|".join(hostkit_command.commands)
SPELLED = re.compile(
    rf"`hostkit|(?<!\ba )\bhostkit ({COMMANDS})\b|`({COMMANDS})\b"
    r"|(^|[\s`(])--[a-z]|\b(the|this) command\b|\brun this\b",
    re.I,
)
AUDIT_FILES_KIND = "hostkit audit"


def files(pattern):
    return [file for file in sorted(PACKAGE.rglob(pattern)) if file.relative_to(PACKAGE).parts[0] not in FRONT_ENDS]


@pytest.fixture(scope="module")
def nodes():
    """Each node of the library's source, with its place."""
    trees = {file.relative_to(PACKAGE): ast.parse(file.read_text(encoding="utf-8")) for file in files("*.py")}
    return [(f"{file}:{getattr(node, 'lineno', 0)}", node) for file, tree in trees.items() for node in ast.walk(tree)]


def calls(nodes, name):
    return [(place, node) for place, node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == name]


def test_no_text_spells_a_command(nodes):
    docstrings = {node.value for _, node in nodes if isinstance(node, ast.Expr)}
    # A row class's docstring is shown to the host, as the description of its tab.
    rows = [node for _, node in nodes if isinstance(node, ast.ClassDef) and calls(enumerate(ast.walk(node)), "column")]
    docstrings -= {getattr(row.body[0], "value", None) for row in rows}
    texts = [
        (place, node.value)
        for place, node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings
    ]
    # An exported page's style sheet declares variables, which begin as flags do.
    spelled = [(place, text) for place, text in texts if SPELLED.search(re.sub(r"--\w+:", "", text))]
    assert [(place, text) for place, text in spelled if text != AUDIT_FILES_KIND] == []


def test_no_page_spells_a_command():
    pages = {page.name: page.read_text(encoding="utf-8") for page in (*files("*.html"), *files("*.js"))}
    assert pages
    # A script's own template strings begin with a backtick too.
    assert [name for name, text in pages.items() if SPELLED.search(text.replace("`", ""))] == []


def test_nothing_prints(nodes):
    streams = [place for place, node in nodes if isinstance(node, ast.Attribute) and node.attr in ("stdout", "stderr")]
    printing = [*streams, *(place for place, _ in calls(nodes, "print"))]
    # These start processes of their own, which answer through their standard streams.
    assert [place for place in printing if not place.startswith(("bots", str(Path("testing/retelling.py"))))] == []


def test_no_advice_is_formatted_into_text_which_would_drop_its_actions(nodes):
    functions = (node for _, node in nodes if isinstance(node, ast.FunctionDef) and node.returns)
    advisers = {function.name for function in functions if ast.unparse(function.returns) == "Advice"}
    values = ((place, node.value) for place, node in nodes if isinstance(node, ast.FormattedValue))
    called = {place: ast.unparse(value.func) for place, value in values if isinstance(value, ast.Call)}
    assert [place for place, name in called.items() if name.rpartition(".")[2] in advisers] == []


def test_every_action_is_a_call_of_the_library(nodes):
    named = [(place, call) for place, call in calls(nodes, "advise") if isinstance(call.args[1], ast.Constant)]
    assert named
    for place, call in named:
        name = call.args[1].value
        function = getattr(hostkit.Match, name, None) or getattr(hostkit, name, None)
        assert function, f"{place}: {name}"
        given = {keyword.arg for keyword in call.keywords if keyword.arg}
        assert given <= inspect.signature(function).parameters.keys(), place
