import pytest

from hostkit import Message
from tests.support.corruption import corruption
from tests.support.reports import column


def synced(rows):
    match = corruption().type("Transfers", rows)
    match.start()
    return match, match.sync()


def test_a_gift_is_told_to_both_sides_and_nobody_else():
    match, report = synced("1, Ann, Cy, 5, a deal")
    assert column(match.result(), "garnets") == [0, 3, 5]
    assert report.messages == (
        Message(1, "Ann", "You paid 5 garnets to Cy (a deal). You now have 0."),
        Message(1, "Cy", "You received 5 garnets from Ann (a deal). You now have 5."),
    )


def test_the_ledger_starts_with_the_opening_balances():
    match, _ = synced("1, bank, Cy, 4, prize\n1, Bo, Bank, 1, fine")
    assert [tuple(move.values()) for move in match.result()["ledger"]] == [
        (1, "Bank", "Ann", 5, "opening balance"),
        (1, "Bank", "Bo", 3, "opening balance"),
        (1, "Bank", "Cy", 4, "prize"),
        (1, "Bo", "Bank", 1, "fine"),
    ]
    assert "1 | Bo | Bank | 1 | fine | 2" in match.text("Ledger")


@pytest.mark.parametrize(
    ("row", "told"),
    [("Bo, Cy, 4", ["Bo"]), ("Bo, Cy, 0", ["Bo"]), ("Bo, Bo, 1", ["Bo"]), ("Bank, Bank, 1", []), ("Bank, Cy, 0", [])],
)
def test_an_illegal_transfer_moves_nothing_and_only_its_author_hears(row, told):
    match, report = synced(f"1, {row}")
    assert match.refused() == [("Transfers", 2)]
    assert column(match.result(), "garnets") == [5, 3, 0]
    assert [message.to for message in report.messages] == told
