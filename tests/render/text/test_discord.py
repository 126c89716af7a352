import random
import re

import pytest

from hostkit.grid import width
from hostkit.kit.messages import Bullets, Figure, Heading, Table, When
from hostkit.render.text.discord import discord_parts

ZWSP = "\N{ZERO WIDTH SPACE}"


def units(text):
    return len(text.encode("utf-16-le")) // 2


def code_blocks(*blocks):
    return [code.strip("\n").split("\n") for part in discord_parts(blocks) for code in part.split("```")[1::2]]


def test_each_kind_of_block():
    blocks = [
        Heading("Round 1"),
        "Ann wins.",
        Bullets(["One", "Two"]),
        Table(["Player", "Won"], [["Ann", Figure("$12.50")], ["Bo", 3]]),
        When("Bids close on", "2 March, 20:00 UTC", 1772481600),
    ]
    assert discord_parts(blocks) == [
        "### Round 1\nAnn wins.\n\n- One\n- Two\n"
        "```\nPlayer     Won\n------  ------\nAnn     $12.50\nBo           3\n```\n"
        "Bids close on <t:1772481600:F> (<t:1772481600:R>)."
    ]
    assert discord_parts(["", Bullets([])]) == []


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("@everyone", f"@{ZWSP}everyone"),
        ("<@123>", f"\\<@{ZWSP}123>"),
        ("see #general", f"see #{ZWSP}general"),
        ("**a** _b_ ~~c~~ ||d|| `e`", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\`"),
        ("[a](https://example.com) :cat:", r"\[a\](https\://example.com) \:cat:"),
        ("# big", r"\# big"),
        ("-# small", r"\-# small"),
        (">>> all the rest", r"\>>> all the rest"),
        ("1. first", r"1\. first"),
        ("/shrug", r"\/shrug"),
        ("a\\", "a\\\\"),
        ("a\n# b\N{RIGHT-TO-LEFT OVERRIDE}", "a # b"),
    ],
)
def test_typed_text_shows_as_it_is(typed, sent):
    assert discord_parts([typed]) == [sent]
    assert discord_parts([Bullets([typed])]) == [f"- {sent}"]


def test_a_cell_cannot_end_its_block_or_ping():
    [lines] = code_blocks(Table(["Name", "N"], [["```\n@here", 1], ["*Bo*", 2]]))
    assert lines[2:] == [f"`{ZWSP}`{ZWSP}`{ZWSP} @{ZWSP}here  1", "*Bo*       2"]


def test_wide_characters_line_up():
    names = [
        "Ann",
        "山田",
        "\U0001f44d\U0001f3fd",
        "\u2764\ufe0f",
        "\U0001f469\u200d\U0001f4bb",
        "\U0001f1ef\U0001f1f5",
    ]
    [lines] = code_blocks(Table(["Name", "N"], [[name, 1] for name in names]))
    assert lines[2:] == ["Ann   1", "山田  1", *(f"{name}    1" for name in names[2:])]


def test_a_repeating_first_column_makes_way_on_a_phone():
    rows = [[where, "A prize of some length", n] for where in ("North America", "Asia") for n in (1, 2)]
    [lines] = code_blocks(Table(["Where", "Prize", "N"], rows))
    run = ["A prize of some length  1", "A prize of some length  2"]
    assert lines[2:] == ["North America:", *run, "Asia:", *run]


def test_a_wide_table_is_stacked_and_each_row_keeps_its_name():
    table = Table(["Place", "Player", "Investments", "Missions", "Garnets"], [[1, "Ann", 2, 3, 4], [2, "Bo", 5, 6, 7]])
    assert [[line.split() for line in lines[:1] + lines[2:]] for lines in code_blocks(table)] == [
        [["Place", "Player", "Investments", "Missions"], ["1", "Ann", "2", "3"], ["2", "Bo", "5", "6"]],
        [["Place", "Player", "Garnets"], ["1", "Ann", "4"], ["2", "Bo", "7"]],
    ]


def test_a_long_cell_wraps_within_its_column():
    [lines] = code_blocks(Table(["Who", "Why"], [["Ann", "word " * 7 + "end"], ["Bo", ""]]))
    assert lines[2:] == ["Ann word word word word word word", "    word end", "Bo"]


def test_a_table_that_fits_no_screen_becomes_a_list():
    assert discord_parts([Table(["Who", "Why"], [["Ann", "a" * 80]])]) == [f"- Who: Ann; Why: {'a' * 80}"]


def test_a_long_table_is_split_between_rows_under_its_header():
    blocks = code_blocks(Table(["Lot", "Price"], [[f"L{n}", n] for n in range(400)]))
    assert len(blocks) > 1
    assert {lines[0] for lines in blocks} == {"Lot   Price"}
    assert [line.split() for lines in blocks for line in lines[2:]] == [[f"L{n}", str(n)] for n in range(400)]


def test_the_limit_counts_units_after_escaping():
    faces = "\N{GRINNING FACE}" * 500
    assert [units(part) for part in discord_parts([faces, "*" * 499])] == [2000]
    assert [units(part) for part in discord_parts([faces, "*" * 499 + "a"])] == [1000, 999]


def test_a_heading_stays_with_what_follows():
    assert discord_parts(["a" * 1800, Heading("Next"), "b" * 300]) == ["a" * 1800, "### Next\n" + "b" * 300]


@pytest.mark.parametrize("seed", range(40))
def test_any_text_fits_stays_inert_and_is_all_there(seed):
    draw = random.Random(seed)
    bits = ["Q", "```", "`", "@here", "<@1>", "*", "\\", "\n", " ", "||", "山", "\N{GRINNING FACE}", "# ", "> "]

    def text():
        return "Q" + "".join(draw.choices(bits, k=draw.choice([1, 3, 3, 30, 1500])))

    prose, heading, items = text(), text(), [text() for _ in range(5)]
    rows = [["x" + "".join(draw.choices(bits, k=3)), draw.choice([7, 7, 7, text()])] for _ in range(draw.randint(1, 4))]
    parts = discord_parts([Heading(heading), prose, Bullets(items), Table(["A", "B"], rows)])
    for part in parts:
        assert 0 < units(part) <= 2000
        assert not re.search(f"@(?!{ZWSP})", part)
        outside = re.sub(r"(?ms)^```\n.*?\n```$", "", part)
        assert not re.search(r"[`*|<\\]|^>", re.sub(r"\\.", "x", outside), re.MULTILINE)
    assert "".join(parts).count("Q") >= str([prose, heading, items, rows]).count("Q")


def test_width_ignores_what_takes_no_room():
    assert width(f"e\N{COMBINING ACUTE ACCENT}{ZWSP}山") == 3


def test_a_cell_that_is_no_text_or_whole_number_is_shown_as_text():
    [lines] = code_blocks(Table(["Value"], [[True], [1.5]]))
    assert lines[-2:] == ["True", "1.5"]
