"""The manual's examples run, and its links lead somewhere, and it stays short. `.ci/run` runs the README's commands."""

import json
import re
import shlex

import click
import pytest

from hostkit.cli.commands import hostkit_command
from tests.support.files import cli
from tools.generate import GENERATED, ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").rglob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def text(page):
    return page.read_text(encoding="utf-8")


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", text(page), re.DOTALL)[1]


def links(page):
    targets = (link or picture for link, picture in re.findall(r'\]\(([^)\s]+)\)|src="([^"]+)"', text(page)))
    split = (target.partition("#") for target in targets if not target.startswith("http"))
    return [((page.parent / path).resolve() if path else page, anchor) for path, _, anchor in split]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def words(pages):
    """As `wc -w` counts them, without the generated parts."""
    return sum(len(GENERATED.sub("", text(page)).split()) for page in pages)


def test_a_host_reads_little_before_their_first_round():
    assert words([README, ROOT / "docs" / "guide.md"]) <= 2_000


def test_the_whole_manual_is_short():
    assert words(PAGES) < 22_000


def test_the_pasted_message_gets_the_reply_that_is_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = block(ROOT / "docs" / "moves.md", "console").split("$ hostkit ")[1:]
    assert steps
    for command, _, shown in (step.partition("\n") for step in steps):
        run = cli(*shlex.split(command))
        assert run.exit_code == 0, run.output
        assert shown in run.stdout


def test_the_librarys_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(block(ROOT / "docs" / "library.md", "python"), {})
    printed = capsys.readouterr().out
    assert "3 on A and 7 on C" in printed and "('Bo', 'Cy')" in printed


def test_every_key_of_an_export_is_described():
    export = json.loads(text(ROOT / "examples" / "resolved" / "megagem.json"))
    assert [key for key in export if f"`{key}`" not in text(ROOT / "docs" / "formats.md")] == []


def test_the_desk_has_each_button_that_the_guide_names():
    desk = "".join(text(file) for file in (ROOT / "hostkit" / "desk").rglob("*") if file.suffix in (".html", ".py"))
    named = re.findall(r"(?:[Pp]ress|Click|Open|under) \*\*([^*]+)", " ".join(text(ROOT / "docs" / "guide.md").split()))
    assert named and [label for label in named if label not in desk] == []


def test_the_code_names_only_pages_that_exist():
    files = (file for folder in ("hostkit", "tools", "tests", "benchmarks") for file in (ROOT / folder).rglob("*.py"))
    named = {page for file in files for page in re.findall(r"docs/[\w/-]+\.md", text(file))}
    assert named and [page for page in named if not (ROOT / page).exists()] == []


def test_the_readme_leads_to_every_page():
    assert set(PAGES) - {target for target, _ in links(README)} == {README}


@each_page
def test_its_links_lead_somewhere(page):
    assert [(to, at) for to, at in links(page) if not to.exists() or (at and at not in anchors(to))] == []


@each_page
def test_its_commands_and_their_options_exist(page):
    for line in re.findall(
        r"(?:`|^ {4}|^\$ |^(?=hostkit \w+ \S+\.))hostkit (?!says`)([a-z][^`\n]*)", text(page), re.MULTILINE
    ):
        command = hostkit_command
        for word in line.split():
            if isinstance(command, click.Group):
                command = command.commands[word]
        offered = {name for option in command.params for name in option.opts} | {"--help"}
        assert set(re.findall(r"(?<= )--?[a-z][a-z-]*", line)) <= offered, line
