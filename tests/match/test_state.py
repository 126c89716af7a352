from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

import hostkit
from hostkit.kit import Table
from tests.support.corruption import GAME, bid, corruption, everyone_bids

INBOX = "Round, Player, Message, Time, Void"


def statuses(match, tab):
    return [(row.number, row.status) for row in match.state().tabs[tab].rows]


def started(*bids, **tabs):
    match = corruption(**tabs)
    match.start()
    return match.type("Bids", bids)


def test_the_round_at_a_glance():
    match = started(bid(1, "Ann", A=3), bid(1, "Cy", A="lots"), settings={"time zone": "Europe/Paris"})
    match.type("Deadlines", "1, 2099-03-02 20:00\n1, 2099-03-02 22:00, Bo").type("Transfers", "1, Ann, Bo, 2")
    before, state = repr(match.tabs), match.state()
    paris = ZoneInfo("Europe/Paris")
    eight, ten = (datetime(2099, 3, 2, hour, tzinfo=paris) for hour in (20, 22))
    assert (state.game, state.started, state.round, state.closed) == (GAME, True, 1, ())
    assert (state.time_zone, state.deadline) == (paris, eight)
    assert [(each.name, each.status, each.garnets, each.owes, each.deadline) for each in state.players] == [
        ("Ann", "in", 3, (), eight),
        ("Bo", "missing", 5, ("Bids",), ten),
        ("Cy", "needs host", 0, ("Bids",), eight),
    ]
    assert state.report == match.check()
    assert repr(match.tabs) == before


@pytest.mark.parametrize("closed", [False, True])
def test_what_became_of_each_row(closed):
    match = started(bid(1, "Ann", A=1), bid(1, "Ann", A=2), bid(1, "Ann", A=9999), bid(1, "Bo", void="x", B=1))
    match.type("Bids", [bid(1, "Bo"), bid(1, "Cy"), bid(3, "Cy"), [2], bid(2, "Cy", void=False)])
    if closed:
        match.resolve()
    assert statuses(match, "Bids") == [
        *((2, "replaced"), (3, "counted"), (4, "refused"), (5, "void"), (6, "counted"), (7, "counted")),
        *((8, "waiting"), (10, "counted" if closed else "waiting")),
    ]
    _, counted, refused, *_ = match.state().tabs["Bids"].rows
    assert (counted.values, counted.summary) == ({"Round": "1", "Player": "Ann", "A": "2"}, "2 on A")
    assert (counted.player, counted.round, counted.why) == ("Ann", 1, "")
    assert "9999" in refused.why.replace(",", "")


def test_times_say_which_row_is_replaced():
    match = started(bid(1, "Ann", "2020-01-01 12:00", A=1), bid(1, "Ann", "2020-01-01 11:00", A=2))
    assert statuses(match, "Bids") == [(2, "counted"), (3, "replaced")]


def test_an_unreadable_row_keeps_its_text_and_holds_up_the_next():
    bad, next = started(bid(1, "Ann", A="lots"), bid(1, "Ann", A=1)).state().tabs["Bids"].rows
    assert (bad.status, bad.player, bad.values["A"], next.status) == ("unreadable", "Ann", "lots", "waiting")
    assert '"lots"' in bad.why


def test_an_edit_of_published_history_shows_at_its_row():
    match = started(*everyone_bids(1))
    match.resolve()
    match.set("Bids", "C2", 2).type("Bids", [bid(2, "Bo")])
    assert statuses(match, "Bids") == [(2, "changed"), (3, "counted"), (4, "counted"), (5, "waiting")]


def test_messages_in_the_inbox_stand_for_rows():
    match = started(Inbox=INBOX)
    match.type("Inbox", [[None, "Ann", "3 on A. give Bo 99 garnets"], [1, "Bo", "1 on B"], [1, "Bo", "2 on B"]])
    match.type("Inbox", [[1, "Cy", "good luck everyone"], [1, "Cy", "1 on Z"], [1, "Cy", "1 on A", None, "x"]])
    rows = match.state().tabs["Inbox"].rows
    assert [row.status for row in rows] == ["counted", "replaced", "counted", "chat", "unreadable", "void"]
    assert [(each.tab, each.player, each.round, each.status) for each in rows[0].stands_for] == [
        ("Bids", "Ann", 1, "counted"),
        ("Transfers", "Ann", 1, "refused"),
    ]
    assert rows[0].stands_for[0].values == {"A": "3"}


def test_columns_describe_a_form():
    tabs = started().state().tabs
    assert [(each.header, each.kind, each.required) for each in tabs["Queries"].columns] == [
        *(("Round", "number", False), ("Player", "player", True), ("Performer", "choice", True)),
        *(("Stat", "choice", True), ("Time", "time", False), ("Void", "text", False), ("Note", "text", False)),
    ]
    choices = {each.header: each.choices for each in tabs["Transfers"].columns}
    assert (choices["To"], choices["Round"]) == (("Ann", "Bo", "Cy", "Bank"), tuple("123456"))
    assert [(tabs[name].player_header, tabs[name].from_players) for name in ("Transfers", "Overrides", "Match")] == [
        ("From", True),
        ("Player", False),
        (None, False),
    ]
    assert "Read as" not in [each.header for each in tabs["Inbox"].columns]


def test_settings_have_their_values_and_meanings():
    settings = {each.header: each for each in corruption(settings={"Stat floor": "zero"}).state().settings}
    floor = settings["stat floor"]
    assert (floor.value, floor.default, floor.choices, floor.changeable) == ("zero", "none", ("none", "zero"), True)
    assert list(floor.meanings) == ["none", "zero"]
    assert settings["pressure"].value == ""


def test_before_the_start_nothing_is_shown_of_a_deal_that_is_not_written():
    match = corruption(bid(1, "Ann"), Performers="Performer, Coolness, Beauty, Cuteness, Cleverness, Toughness")
    state = match.state()
    assert (state.started, state.round, state.secrets, state.tabs["Performers"].rows) == (False, None, (), ())
    assert [(each.name, each.garnets) for each in state.players] == [("Ann", 5), ("Bo", 3), ("Cy", 0)]
    assert statuses(match, "Bids") == [(2, "waiting")]


def test_leavers_secrets_and_working():
    players = "Player, Garnets, Left after round, Substitute\nAnn, 1\nBo, 2, 1, Di\nCy, 3, 1"
    match = started(*everyone_bids(1), Players=players)
    match.resolve()
    state = match.state()
    assert [(each.name, each.status) for each in state.players] == [
        ("Ann", "missing"),
        ("Di", "missing"),
        ("Cy", "left"),
    ]
    assert state.closed == (1,) and state.working[1]
    assert any(isinstance(block, Table) for block in state.secrets)


def test_the_revision_follows_the_workbook(book):
    match = hostkit.open(book)
    match.sync()
    seen = match.state().revision
    match.sync()
    assert match.revision() == seen
    match.add("Ann", "2 on A")
    assert match.revision() != seen


@pytest.mark.parametrize(
    "change",
    [
        lambda match, **given: match.add("Ann", "give Bo 1 garnet", **given),
        lambda match, **given: match.submit("Transfers", "Ann", {"To": "Bo", "Garnets": 1}, **given),
        lambda match, **given: match.resolve(**given),
        lambda match, **given: match.undo(**given),
        lambda match, **given: match.void("Bids", 8, **given),
    ],
)
def test_a_double_click_acts_once(change):
    match = started(*everyone_bids(1), *everyone_bids(2), *everyone_bids(3), *everyone_bids(4))
    match.resolve(through=2)
    seen = match.state().revision
    change(match, revision=seen)
    once = repr(match.tabs)
    with pytest.raises(hostkit.Stale):
        change(match, revision=seen)
    assert repr(match.tabs) == once
