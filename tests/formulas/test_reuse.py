"""Making a match like another, and a practice copy. Formulas are compared as text, with no calculation."""

import openpyxl
import pytest

import hostkit
from hostkit.formulas.layout import ResultsLayout
from hostkit.formulas.moving import Mover
from hostkit.storage.xlsx.formulas import read_formulas
from hostkit.storage.xlsx.markup import MAIN
from tests.support.files import cli, parts, values

THREE, FOUR = ["Ann", "Bo", "Cy"], ["Dee", "Eli", "Fay", "Gus"]


@pytest.fixture
def old(tmp_path):
    """The starter, with rows 2 to 7 for moves, 8 to 10 for posts, and 11 to 13 for the opening DMs."""
    path = tmp_path / "old.xlsx"
    hostkit.new("custom", path, players=THREE, settings={"rounds": "2", "best": "lowest"})
    return path


def edit(path, **tabs):
    book = openpyxl.load_workbook(path)
    for tab, cells in tabs.items():
        sheet = book[tab] if tab in book else book.create_sheet(tab)
        for cell, value in cells.items():
            sheet[cell] = value
    book.save(path)


def like(old, players, **settings):
    made = hostkit.new("custom", old.with_name("new.xlsx"), players=players, like=old, settings=settings)
    return openpyxl.load_workbook(made.location), [problem.text for problem in made.created.problems]


@pytest.mark.parametrize(
    ("formula", "source", "target", "moved"),
    [
        ("=Counted!D5+A5", (2, 0), (2, 3), "=Counted!D9+A9"),
        ("=INDEX(Counted!5:5,MATCH(1,Counted!$1:$1))", (2, 0), (2, 3), "=INDEX(Counted!9:9,MATCH(1,Counted!$1:$1))"),
        ("=Counted!D5+A5", (2, 0), (3, 1), "=Counted!D11+A11"),
        (
            "=SUMIFS(Counted!$D$2:$D$7,Counted!$A$2:$A$7,A5)",
            (2, 0),
            (3, 0),
            "=SUMIFS(Counted!$D$2:$D$13,Counted!$A$2:$A$13,A10)",
        ),
        ("=MAX(Counted!D$5:D$7)", (2, 0), (3, 2), "=MAX(Counted!D$10:D$13)"),
        ("=MAX(Counted!D$2:D$4)", (1, 1), (1, 3), "=MAX(Counted!D$2:D$5)"),
        ("=C2", (2, 0), (3, 3), "=C9"),
        ("=SUM(C$2:C5)+K4", (2, 0), (2, 2), "=SUM(C$2:C8)+K7"),
        ("=SUM(C5:C7)", (2, None), (3, None), "=SUM(C10:C13)"),
        ("=SUM(C:C,Counted!D$2:D$999)", (1, 0), (1, 1), "=SUM(C:C,Counted!D$2:D$999)"),
        ("=Prices!$B$2*'My tab'!C5+$P$5", (2, 0), (2, 1), "=Prices!$B$2*'My tab'!C7+$P$5"),
        ('=LOG10(C5)&"C5"', (2, 0), (2, 1), '=LOG10(C7)&"C5"'),
    ],
)
def test_a_reference_keeps_its_meaning_with_a_fourth_player_and_a_third_round(formula, source, target, moved):
    old = ResultsLayout(3, 2)
    mover = Mover(old, ResultsLayout(4, 3), {row: key for key, row in old.rows.items()}, table_places=range(1, 13))
    assert mover.moved(formula, source, target) == moved


def test_the_starter_for_another_cast_is_the_starter(old, tmp_path):
    book, warnings = like(old, FOUR, rounds="3")
    fresh = openpyxl.load_workbook(hostkit.new("custom", tmp_path / "fresh.xlsx", players=FOUR).location)
    assert warnings == []
    for tab in ("Rules", "Columns", "Results"):
        assert list(book[tab].values) == list(fresh[tab].values)
    settings, before = ({row[0]: row[1] for row in rows} for rows in (book["Match"].values, values(old, "Match")))
    assert settings["best"] == "lowest" and settings["seed"] != before["seed"]


def test_neighbours_round_the_table_stay_neighbours(old):
    edit(
        old, Results={f"D{row}": f"=Counted!D{left}" for row, left in zip(range(2, 8), (4, 2, 3, 7, 5, 6), strict=True)}
    )
    book, warnings = like(old, FOUR)
    assert [book["Results"][f"D{row}"].value for row in (2, 3, 6, 9)] == [f"=Counted!D{row}" for row in (5, 2, 9, 8)]
    assert warnings == []


@pytest.mark.parametrize("players", [THREE, FOUR])
def test_no_move_or_secret_comes_along(old, players):
    edit(
        old,
        Moves={"A2": 1, "B2": "Ann", "C2": 5, "F2": "hush"},
        Results={"C3": 777, "E12": "hush, you are the spy", "D2": "=Roles!B1", "D3": "=Roles!B1", "D4": "=Roles!B1"},
        Roles={"A1": "Price", "B1": 2, "A2": "Bo", "B2": "hush", "C2": "=Sums!A1"},
        Sums={"A1": "=SUM(Counted!$D$2:$D$7)"},
        Diary={"A1": "hush"},
    )
    book, warnings = like(old, players)
    assert not any(b"hush" in part or b">777<" in part for part in parts(old.with_name("new.xlsx")).values())
    assert list(book["Roles"].values) == [("Price", 2, None), (players[1], None, "=Sums!A1")]
    assert book["Sums"]["A1"].value == f"=SUM(Counted!$D$2:$D${2 * len(players) + 1})"
    assert book["Results"]["C3"].value == "=IF(J3=1,I3,0)" and "Diary" not in book
    assert any("left behind" in text for text in warnings) and any("came too" in text for text in warnings)


def test_columns_on_either_side_of_the_explanation_are_laid_out_for_the_new_cast(old):
    rows = range(2, 8)
    working = {f"{column}{row}": f"={source}{row}" for row in rows for column, source in ("KI", "NK")}
    roles = {"O1": "Role", "O2": "hush", "O3": "agent", "O4": "agent"}
    edit(old, Results={"K1": "Again", **working, **roles, "Q2": 5, "C20": 7})
    book, warnings = like(old, FOUR)
    assert [book["Results"][cell].value for cell in ("K9", "N9", "O2", "Q2")] == ["=I9", "=K9", None, 5]
    assert [cell.value for cell in book["Results"]["L"]][:13] == [row[11] for row in values(old, "Results")][:13]
    assert len(warnings) == 3 and all(word in " ".join(warnings) for word in ("Role", "Q2", "C20"))


def test_a_cast_that_changed_before_the_start_is_pointed_to_a_new_layout(old):
    edit(old, Players={"A5": "Dee"})
    assert "like this one" in " ".join(problem.text for problem in hostkit.open(old).check().problems)
    like(old, [*THREE, "Dee"])
    assert {problem.kind for problem in hostkit.open(old.with_name("new.xlsx")).check().problems} == {"missing"}


def test_a_practice_copy_has_a_legal_move_for_each_player_and_round(old):
    edit(old, Columns={"A3": "Target", "B3": "player", "A4": "Door", "B4": "choice", "E4": "red, blue"})
    before, practice = old.read_bytes(), old.with_name("old-practice.xlsx")
    assert "resolve" in cli("try", old).stdout and old.read_bytes() == before
    moves = [row[:5] for row in values(practice, "Moves")[1:]]
    assert [move[:2] for move in moves] == [(round, player) for round in (1, 2) for player in THREE]
    for _, player, pick, target, door in moves:
        assert pick in range(1, 10) and target in set(THREE) - {player} and door in ("red", "blue")
    assert [row[3:6] for row in values(practice, "Counted")[1:]] == [move[2:] for move in moves]


def test_only_a_game_in_formulas_has_a_design(old, book, tmp_path):
    new = tmp_path / "new.xlsx"
    for arguments in (
        ("try", book),
        ("new", "custom", new, "--players", "A,B", "--like", book),
        ("new", "scoresheet", new, "--players", "A,B", "--like", old),
        ("simulate", "custom"),
    ):
        assert cli(*arguments).exit_code == 2 and not new.exists()


def test_a_copy_keeps_the_formulas_and_none_of_their_saved_values(old):
    hostkit.copy(old, copy := old.with_name("copy.xlsx"))
    assert openpyxl.load_workbook(copy)["Results"]["C2"].value == "=IF(J2=1,I2,0)"
    assert values(copy, "Calculation")[3][1] is None


def test_formulas_that_excel_saved_as_shared_or_as_an_array_are_read():
    cells = (
        '<c r="C2"><f t="shared" ref="C2:C3" si="0">Counted!D2*$A$1</f></c>'
        '<c r="D2"><f t="array" ref="D2:D3">A2:A3</f></c>',
        '<c r="C3"><f t="shared" si="0"/></c><c r="D3"><v>1</v></c>',
    )
    xml = f'<worksheet xmlns="{MAIN}"><sheetData><row>{"</row><row>".join(cells)}</row></sheetData></worksheet>'
    assert read_formulas(xml.encode()) == {
        (2, 3): "=Counted!D2*$A$1",
        (3, 3): "=Counted!D3*$A$1",
        (2, 4): "{=A2:A3}",
        (3, 4): "",
    }


def test_a_formula_whose_column_moves_in_the_new_match_is_pointed_out(old):
    edit(old, Columns={"A3": "Say", "B3": "text"}, Results={f"D{row}": f"=Counted!E{row}" for row in range(2, 8)})
    (warning,) = like(old, FOUR)[1]
    assert 'was "Garnets held" and is now "Say"' in warning
