import pytest

pytest.register_assert_rewrite("tests.support")

from tests.support.corruption import corruption, everyone_bids, save  # noqa: E402


@pytest.fixture
def book(tmp_path):
    """A workbook on disk, with round 1 ready to resolve."""
    return save(corruption(*everyone_bids(1)), tmp_path / "match.xlsx")


@pytest.fixture
def fixed_salt(monkeypatch):
    """For workbooks that are started apart, and must have the same commitment in their opening posts."""
    monkeypatch.setattr("hostkit.match.session.draw_secret", lambda: "a salt for tests")
