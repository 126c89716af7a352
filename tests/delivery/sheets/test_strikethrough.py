"""What a player strikes through in their own sheet."""

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font


def strike(table, player, cell):
    table.edit(player, lambda workbook: setattr(workbook["Bids"][cell], "font", Font(strike=True)))


def test_struck_text_is_never_collected(table):
    table.send("Ann", "Bids", A=CellRichText(TextBlock(InlineFont(strike=True), "3"), "5"))
    table.send("Bo", "Bids", A=9)
    strike(table, "Bo", "B2")
    table.match.sync()
    assert table.rows("Bids", "Player", "A") == [("Ann", 5)]


def test_one_struck_cell_of_several_is_sent_back(table):
    table.send("Cy", "Bids", A=9, B=1)
    strike(table, "Cy", "B2")
    table.match.sync()
    assert table.rows("Bids", "Player", "Void") == [("Cy", "unreadable")]
    assert "A holds struck-through text" in table.messages("Cy")


def test_striking_out_part_of_a_paid_gift_does_not_pay_it_again(table):
    table.send("Ann", "Transfers", To="Bo", Garnets=1, Reason="for now, friend")
    table.match.sync()
    table.send(
        "Ann", "Transfers", row=2, Reason=CellRichText("for now,", TextBlock(InlineFont(strike=True), " friend"))
    )
    table.match.sync()
    assert table.rows("Transfers", "From", "To", "Garnets") == [("Ann", "Bo", 1)]
