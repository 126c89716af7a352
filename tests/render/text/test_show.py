import re

import pytest
from click.testing import CliRunner

import hostkit
from hostkit.cli.commands import hostkit_command
from hostkit.grid import width
from hostkit.kit.messages import Bullets, Heading, Table, When
from hostkit.render.text.bbcode import bbcode_text
from tests.support.corruption import corruption, everyone_bids, queries
from tests.support.files import WRITTEN_GAMES, values
from tools.generate import ROOT

ZWSP = "\N{ZERO WIDTH SPACE}"
SEASON = ROOT / "examples" / "season" / "season.xlsx"


def parts(shown):
    return [part for part in re.split(r"(?:\n\n|^)--- Part \d+ of \d+ ---\n", shown) if part]


def cells(played, tab):
    return [cell for row in played.tabs[tab] for cell in row]


def test_bbcode():
    blocks = [Heading("One"), Bullets(["[/list]"]), Table(["Who"], [["@Ann"]]), When("It ends at", "20:00 UTC", 0)]
    assert bbcode_text(blocks).split("\n\n") == [
        "[b][u]One[/u][/b]",
        f"[list]\n[*][{ZWSP}/list]\n[/list]",
        f"[table]\n[tr][td][b]Who[/b][/td][/tr]\n[tr][td]@{ZWSP}Ann[/td][/tr]\n[/table]",
        "It ends at 20:00 UTC.",
    ]


@pytest.mark.parametrize("game", WRITTEN_GAMES)
def test_every_public_table_of_the_examples_fits_a_phone(game):
    shown = hostkit.open(ROOT / "examples" / "resolved" / f"{game}.xlsx").show(format="discord")
    assert max(width(line) for code in shown.split("```")[1::2] for line in code.splitlines()) <= 34


@pytest.mark.parametrize(("format", "heading"), [("text", "== "), ("discord", "### "), ("bbcode", "[b][u]")])
def test_a_season_has_each_format(format, heading):
    result = CliRunner().invoke(hostkit_command, ["show", str(SEASON), "--round", "2", "--format", format])
    assert result.exit_code == 0
    assert heading in result.stdout
    assert "Next:" not in result.stdout


def test_an_unknown_format_names_those_that_there_are():
    with pytest.raises(hostkit.UsageError, match="Use text, discord or bbcode"):
        corruption().show(format="irc")


def test_the_tabs_hold_the_same_parts_for_the_same_audience():
    played = corruption(*everyone_bids(1))
    played.type("Queries", queries(1, "Ann", 1)).resolve(deadline="2099-01-01 00:00")
    for tab, to in (("Public", None), ("DM Ann", "Ann")):
        assert set(parts(played.show(to=to, format="discord"))) <= set(cells(played, tab))
    assert "<t:4070908800:F>" in played.text("Public")
    assert not set(parts(played.show(to="Ann", format="discord"))) & {*cells(played, "Public"), *cells(played, "DM Bo")}


def test_a_part_is_whole_in_its_cell_on_disk(book):
    match = hostkit.open(book)
    match.resolve()
    assert set(parts(match.show(format="discord"))) <= {row[0] for row in values(book, "Public")}


def test_only_the_last_two_rounds_keep_their_parts_in_the_tabs():
    played = corruption(*(row for round in (1, 2, 3) for row in everyone_bids(round)))
    played.resolve(through=3)
    assert "### Round 3" in played.text("Public")
    assert "### Round 1" not in played.text("Public")
    assert "### Round 1" in played.show(format="discord")


def test_a_corrected_message_says_so():
    played = corruption(*everyone_bids(1))
    played.resolve()
    played.set("Bids", "C2", 2).sync(amend=True)
    assert all("Out of date: a correction" in played.show(format=format) for format in ("discord", "bbcode"))
