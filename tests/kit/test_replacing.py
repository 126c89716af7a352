"""`one_row_per`, as Triangular Trade's bids use it. Ann has 20 alps."""

import pytest

from tests.games.triangular_trade.table import after, match

COUNTS, REPLACED, REFUSED = "This is the one that counts.", "Replaced by a later one.", "will not be accepted"


@pytest.mark.parametrize(
    ("bids", "verdicts", "won"),
    [
        ([("EU1", 5), ("EU2", 1), ("eu 1", 2)], [REPLACED, "", COUNTS], ["EU1", "EU2"]),
        ([("EU1", 5), ("EU1", 0)], [REPLACED, COUNTS], []),
        ([("EU1", 5), ("EU1", 21)], [REPLACED, REFUSED], []),
        ([("EU1", 5), ("EU1", 1, 1)], [COUNTS, REFUSED], ["EU1"]),
    ],
    ids=["replaced", "withdrawn", "replaced by one that overdraws", "not replaced by an illegal one"],
)
def test_a_receipt_says_what_the_close_will_do(bids, verdicts, won):
    played = match(bids=[[1, "Ann", *bid] for bid in bids])
    played.play(0)
    played.sync()
    lines = [line for line in played.show(to="Ann", round=1).splitlines() if "Bids: " in line]
    assert [next((each for each in (COUNTS, REPLACED, REFUSED) if each in line), "") for line in lines] == verdicts
    assert list(after(played, 1)["won"]) == won
