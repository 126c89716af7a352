"""A game in formulas in a Google sheet. The stand-in calculates nothing, so Points is worked out here at each read."""

import pytest

import hostkit
from tests.support.files import result
from tests.support.google_sheet import Formula

PLAYERS = ["Ann", "Bo", "Cy"]


@pytest.fixture
def sheet(google):
    """The starter, in which a pick scores itself and a 7 is refused."""
    sheet = google.blank()
    hostkit.new("custom", sheet.url, players=PLAYERS, settings={"rounds": "2"})
    assert sheet.data("Results", "C2")["userEnteredValue"] == {"formulaValue": "=IF(J2=1,I2,0)"}
    read = sheet.read

    def calculate_and_read(mask):
        for number, row in enumerate(sheet.rows("Counted")[1:], 2):
            sheet.set("Results", f"C{number}", Formula(f"=Counted!D{number}", row[3] or 0))
            sheet.set("Results", f"F{number}", Formula("=Sevens!A1", "No sevens." if row[3] == 7 else None))
        return read(mask)

    sheet.read = calculate_and_read
    hostkit.open(sheet.url).start()
    return sheet


def test_one_resolve_writes_counted_reads_again_and_closes(sheet):
    picks = ([round, player, round + seat] for round in (1, 2) for seat, player in enumerate(PLAYERS))
    sheet.type("Moves", *picks, [2, "Ann", 7])
    assert hostkit.open(sheet.url).resolve(through="end").closed == (1, 2)
    export = result(sheet.url)
    assert [player["score"] for player in export["players"].values()] == [3, 5, 7]
    assert [(row["row"], row["reason"]) for row in export["refused"]] == [(8, "No sevens.")]


def test_the_reply_to_a_message_has_the_formulas_refusal(sheet):
    assert "No sevens." in hostkit.open(sheet.url).add("Ann", "pick 7").reply


def test_a_check_and_a_dry_run_write_nothing_and_show_nothing_stale(sheet, google):
    sheet.type("Moves", *([1, player, 1] for player in PLAYERS))
    match, batches = hostkit.open(sheet.url), len(google.batches)
    assert not match.check().needs_host
    with pytest.raises(hostkit.NeedsHost) as stop:
        match.resolve(dry_run=True)
    assert "Sync, which brings Counted" in stop.value.report.next_step and len(google.batches) == batches
    match.sync()
    assert match.resolve(dry_run=True).closed == (1,)


def test_a_move_that_is_typed_between_the_write_and_the_second_read_is_not_lost(sheet, google):
    sheet.type("Moves", *([1, player, 1] for player in PLAYERS))
    google.before("write", lambda: sheet.set("Moves", "C2", 9))
    hostkit.open(sheet.url).resolve()
    assert result(sheet.url)["players"]["Ann"]["score"] == 9


def test_a_design_goes_from_a_sheet_to_a_file_and_back(sheet, google, tmp_path):
    hostkit.new("custom", tmp_path / "file.xlsx", players=["Dee", "Eli"], like=sheet.url)
    again = google.blank()
    hostkit.new("custom", again.url, players=[*PLAYERS, "Dee"], like=tmp_path / "file.xlsx")
    assert again.data("Results", "C9")["userEnteredValue"] == {"formulaValue": "=Counted!D9"}


@pytest.mark.parametrize("is_table", [False, True])
def test_moves_that_has_rows_gets_its_dropdowns_unless_it_is_a_table(google, is_table):
    sheet = google.blank()
    match = hostkit.new("custom", sheet.url, players=PLAYERS)
    sheet.type("Columns", ["Door", "choice", None, None, "red, blue"])
    sheet.type("Moves", [1, "Bo", 2])
    sheet.tab("Moves").is_table = is_table
    match.start()
    assert sheet.rows("Moves")[0][7] == "Door" and ("dataValidation" in sheet.data("Moves", "H3")) != is_table
