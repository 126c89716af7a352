import pytest

from hostkit import BookError, NeedsHost
from hostkit.engine.journal import chain
from hostkit.games.performance_corruption import GAME
from hostkit.kit import require
from tests.support.corruption import corruption, everyone_bids


@pytest.fixture
def match():
    match = corruption(*everyone_bids(1))
    match.resolve()
    return match


def test_it_only_ever_grows(match):
    before = match.tabs["Journal"][3:]
    match.undo()
    match.set("Bids", "C2", 2).resolve()
    assert match.tabs["Journal"][3 : 3 + len(before)] == before


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda rows: rows.pop(), id="the last row"),
        pytest.param(lambda rows: rows.pop(9), id="a middle row"),
        pytest.param(lambda rows: rows.pop(2), id="the seal"),
        pytest.param(lambda rows: rows[9].append(rows[9].pop() + " "), id="a changed entry"),
        pytest.param(lambda rows: rows.append(rows[9]), id="a copied row"),
        pytest.param(lambda rows: rows.clear(), id="everything"),
    ],
)
def test_damage_shows(match, damage):
    damage(match.tabs["Journal"])
    with pytest.raises(BookError, match=r"Journal tab is damaged.*hostkit-backups"):
        match.sync()


def test_a_deleted_journal_is_not_a_new_match(match):
    del match.tabs["Journal"]
    with pytest.raises(BookError, match="deleted or renamed"):
        match.sync()


def test_sorting_it_does_no_harm(match):
    before = match.result()
    match.tabs["Journal"].reverse()
    assert match.result() == before


def test_a_long_entry_runs_over_rows_as_plain_ascii():
    entry = {"text": "= é_x000D_ ~" * 6000}
    links = []
    chain.extend(links, entry)
    assert len(links) > 2
    assert all(link.text.isascii() and len(link.text) < 32_767 and "_x" not in link.text for link in links)
    assert all(link.text[0] in "{~" and link.text[-1] in "}~" for link in links)
    assert list(chain.entries(links)) == [entry]


def test_a_newer_format_is_left_alone(match):
    with pytest.raises(BookError, match="newer hostkit"):
        match.type("Match", "format, 3").sync()


def test_another_game_cannot_take_over(match):
    assert "started as" in match.set("Match", "B2", "chess").problems("unreadable")["Match!B2"]


class TestTabsOfTheHosts:
    @pytest.mark.parametrize("name", ["Standings", "journal", "DM Ann"])
    def test_one_with_our_name_is_never_overwritten(self, name):
        match = corruption(*everyone_bids(1), **{name: "my own, work"})
        before = match.twin().tabs
        with pytest.raises(NeedsHost) as stop:
            match.resolve()
        assert stop.value.report.problems[0].tab == name
        assert match.tabs == before
        assert match.check().needs_host

    def test_an_output_tab_that_was_deleted_or_typed_over_comes_back(self, match):
        before = match.twin().tabs
        del match.tabs["Public"]
        match.set("Ledger", "A1", "oops").sync()
        assert (match.tabs["Public"], match.tabs["Ledger"]) == (before["Public"], before["Ledger"])


def test_a_game_that_refuses_after_acting_stops_the_run(match, monkeypatch):
    def query(self, player, row):
        self.host.pay(player, "Bank", 1, "too soon")
        require(False, "No.")

    monkeypatch.setattr(GAME, "query", query)
    before = match.type("Queries", "2, Ann, A, Beauty").twin().tabs
    with pytest.raises(RuntimeError, match="after it had taken effect"):
        match.sync()
    assert match.tabs == before
