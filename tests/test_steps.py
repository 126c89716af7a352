"""Advice keeps its actions, a front end can carry them out, and the command spells them."""

import pickle

import pytest

import hostkit
from hostkit import Action, BookError, NeedsHost, Step
from hostkit.steps import Advice, advise, with_prefix
from tests.support.corruption import bid, corruption, everyone_bids, save
from tests.support.files import cli


def last_action(source):
    return [step.action for step in source.steps if step.action][-1]


def test_joining_a_prefix_and_pickling_keep_the_actions():
    advice = with_prefix("So:", Advice(advise("Sync.", "sync", amend=True), "", "Wait.\nLook.").steps)
    error = pickle.loads(pickle.dumps(BookError(advice)))
    assert str(error) == "So: Sync.\nWait.\nLook."
    assert error.steps == (Step("So: Sync.", Action("sync", None, {"amend": True})), Step("Wait."), Step("Look."))


def test_the_action_to_close_anyway_closes_the_round():
    match = corruption(bid(1, "Ann"))
    with pytest.raises(NeedsHost) as stop:
        match.resolve()
    action = last_action(stop.value)
    assert getattr(match, action.name)(**action.arguments).closed == (1,)


def test_the_action_after_a_refused_change_makes_it():
    match = corruption(*everyone_bids(1))
    match.resolve()
    row = match.state().tabs["Bids"].rows[0]
    with pytest.raises(NeedsHost) as stop:
        match.edit("Bids", row.number, {"H": 1}, seen=row.values)
    action = last_action(stop.value)
    assert (action.name, action.arguments["amend"]) == ("edit", True)
    assert "Correction" in getattr(match, action.name)(**action.arguments).messages[0].text


def test_a_lock_is_passed_by_opening_with_the_actions_arguments(tmp_path):
    book = save(corruption(bid(1, "Ann")), tmp_path / "match.xlsx")
    (tmp_path / "~$match.xlsx").touch()
    with pytest.raises(BookError) as stop:
        hostkit.open(book).sync()
    action = last_action(stop.value)
    assert getattr(hostkit, action.name)(book, **action.arguments).sync().messages


def test_the_command_spells_actions_in_steps_errors_and_json(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(corruption(bid(1, "Ann")), tmp_path / "match.xlsx")
    assert "`hostkit resolve match.xlsx --allow-missing`" in cli("resolve", "match.xlsx").stdout
    assert "`hostkit resolve match.xlsx --allow-missing`" in cli("check", "match.xlsx", "--json").stdout
    assert "`hostkit handout match.xlsx`" in cli("post", "match.xlsx").stderr
    assert "--players" in cli("new", "kingmaker", "other.xlsx").stderr
