import pytest

from hostkit import BookError, NeedsHost
from hostkit.engine.journal import chain
from hostkit.games.performance_corruption import GAME
from hostkit.kit import require
from tests.support.corruption import corruption, everyone_bids


@pytest.fixture
def desk():
    desk = corruption(*everyone_bids(1))
    desk.resolve()
    return desk


def test_it_only_ever_grows(desk):
    before = desk.tabs["Journal"][3:]
    desk.undo()
    desk.set("Bids", "C2", 2).resolve()
    assert desk.tabs["Journal"][3 : 3 + len(before)] == before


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
def test_damage_shows(desk, damage):
    damage(desk.tabs["Journal"])
    with pytest.raises(BookError, match=r"Journal tab is damaged.*hostkit-backups"):
        desk.sync()


def test_a_deleted_journal_is_not_a_new_match(desk):
    del desk.tabs["Journal"]
    with pytest.raises(BookError, match="deleted or renamed"):
        desk.sync()


def test_sorting_it_does_no_harm(desk):
    before = desk.result()
    desk.tabs["Journal"].reverse()
    assert desk.result() == before


def test_a_long_entry_runs_over_rows_as_plain_ascii():
    entry = {"text": "= é_x000D_ ~" * 6000}
    links = []
    chain.extend(links, entry)
    assert len(links) > 2
    assert all(link.text.isascii() and len(link.text) < 32_767 and "_x" not in link.text for link in links)
    assert all(link.text[0] in "{~" and link.text[-1] in "}~" for link in links)
    assert list(chain.entries(links)) == [entry]


def test_a_newer_format_is_left_alone(desk):
    with pytest.raises(BookError, match="newer hostkit"):
        desk.type("Match", "format, 2").sync()


def test_another_game_cannot_take_over(desk):
    assert "started as" in desk.set("Match", "B2", "chess").problems("unreadable")["Match!B2"]


class TestTabsOfTheHosts:
    @pytest.mark.parametrize("name", ["Standings", "journal", "DM Ann"])
    def test_one_with_our_name_is_never_overwritten(self, name):
        desk = corruption(*everyone_bids(1), **{name: "my own, work"})
        before = desk.twin().tabs
        with pytest.raises(NeedsHost) as stop:
            desk.resolve()
        assert stop.value.report.problems[0].tab == name
        assert desk.tabs == before
        assert desk.check().needs_host

    def test_an_output_tab_that_was_deleted_or_typed_over_comes_back(self, desk):
        before = desk.twin().tabs
        del desk.tabs["Public"]
        desk.set("Ledger", "A1", "oops").sync()
        assert (desk.tabs["Public"], desk.tabs["Ledger"]) == (before["Public"], before["Ledger"])


def test_a_game_that_refuses_after_acting_stops_the_run(desk, monkeypatch):
    def query(self, player, row):
        self.host.pay(player, "Bank", 1, "too soon")
        require(False, "No.")

    monkeypatch.setattr(GAME, "query", query)
    before = desk.type("Queries", "2, Ann, A, Beauty").twin().tabs
    with pytest.raises(RuntimeError, match="after it had taken effect"):
        desk.sync()
    assert desk.tabs == before
