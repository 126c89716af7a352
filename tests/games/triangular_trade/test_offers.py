import pytest

from tests.games.triangular_trade.table import after, at, match
from tests.support.reports import heard

ANN_WINS = "1, Ann, EU1, 1 \n 1, Ann, EU2, 1 \n 1, Ann, AF1, 1 \n 1, Bo, AS1, 1"
"""Ann gets C3 and A4 from Europe, then A4 from Africa, where she goes. Bo gets T5 and goes to North America."""
BO_FOLLOWS = "1, Bo, Europe"


def trading(**tabs):
    return match(bids=ANN_WINS, travel=BO_FOLLOWS, **tabs)


@pytest.mark.parametrize(
    ("reply", "garnets", "pool"),
    [("1, Cy, Ann, accept", 5, 7), ("1, Cy, Ann, decline", 4, 8), ("1, Ann, Cy, withdraw", 5, 8), ((), 5, 8)],
)
def test_only_a_declined_line_costs_its_author(reply, garnets, pool):
    played = match(lines="1, Ann, Cy", replies=reply)
    facts = after(played, 1)
    assert (facts["garnets"]["Ann"], facts["community"], played.refused()) == (garnets, pool, [])


def test_the_stake_cannot_be_spent_while_it_is_set_aside():
    played = match(exchanges="0, Ann, 4, alps", lines="1, Ann, Cy \n 1, Ann, Di")
    played.play(1)
    assert played.refused() == [("Lines", 3)]


def test_offers_that_cannot_be_made():
    played = match(
        lines="1, Ann, Ann \n 1, Ann, Bo \n 1, Ann, Cy \n 1, Ann, Cy",
        trades="1, Bo, Bo \n 1, Bo, Di \n 1, Bo, Ann \n 1, Bo, Ann, , , yes \n 1, Ann, Bo",
        replies="1, Di, Ann, accept \n 1, Ann, Cy, accept \n 1, Cy, Ann, withdraw \n 2, Cy, Ann, accept",
    )
    played.play(2)
    refused = {"Lines": (2, 3, 5), "Replies": (2, 3, 4, 5), "Trades": (2, 3, 5)}
    assert played.refused() == [(tab, row) for tab, rows in refused.items() for row in rows]


def test_crossed_lines_take_one_garnet_from_the_pool():
    played = match(lines="1, Ann, Cy \n 1, Cy, Ann", replies="1, Cy, Ann, accept \n 1, Ann, Cy, accept")
    facts = after(played, 1)
    assert (facts["community"], facts["garnets"]["Cy"], played.refused()) == (7, 5, [])


def test_an_empty_pool_ends_accepted_offers_and_refuses_new_lines():
    played = match(
        {"community garnets": 1},
        lines=f"1, Ann, Cy, {at(1)} \n 1, Di, Bo",
        trades=f"1, Bo, Ann, 1 alp, , yes, {at(2)} \n 1, Bo, Cy, 1 gam",
        replies="1, Cy, Ann, accept \n 1, Cy, Bo, accept \n 1, Cy, Bo, accept",
    )
    facts = after(played, 1)
    assert (facts["wallets"]["Bo"], facts["garnets"]["Ann"], facts["community"]) == ([19, 20, 20, 10], 5, 0)
    assert played.refused() == [("Lines", 3), ("Replies", 4)]
    assert heard(played, "Cy").count("the community pool is empty") == 2


@pytest.mark.parametrize(("lasts", "alps", "refused"), [("round", 21, [("Trades", 3)]), ("match", 22, [])])
def test_a_line_carries_trades_for_as_long_as_it_lasts(lasts, alps, refused):
    played = match(
        {"line lasts": lasts},
        lines=f"1, Ann, Cy, {at(1)}",
        replies=f"1, Cy, Ann, accept, {at(2)}",
        trades="1, Cy, Ann, 1 alp, , yes \n 2, Cy, Ann, 1 alp, , yes",
    )
    assert (after(played, 2)["wallets"]["Ann"][0], played.refused()) == (alps, refused)


@pytest.mark.parametrize(
    ("terms", "resources", "wallet", "garnets"),
    [
        ("C3; A4, T5", ["A4", "T5"], [17, 20, 20, 10], 5),
        ("C3 and A4, 20 gams", ["A4"], [17, 40, 20, 10], 5),
        ("5 garnets, 1 garnet", ["A4", "A4", "C3"], [17, 20, 20, 10], 1),
        ("2 delts + 3 delts + 0 alps, nothing", ["A4", "A4", "C3"], [17, 20, 15, 10], 5),
    ],
)
def test_a_trade_that_goes_through(terms, resources, wallet, garnets):
    facts = after(trading(trades=f"2, Ann, Bo, {terms}", replies="2, Bo, Ann, accept"), 2)
    assert (facts["resources"]["Ann"], facts["wallets"]["Ann"], facts["garnets"]["Ann"]) == (resources, wallet, garnets)
    assert facts["community"] == 7


@pytest.mark.parametrize(
    "terms",
    [
        "1 cron, T5",
        "1 alp; 1 gam, T5",
        "C3; 1 garnet, T5",
        "A4; A4, T5",
        "C3; C3, T5",
        "C3, P27",
        "10 alps; 8 alps, T5",
        "6 garnets, 3 garnets",
        "T5, T5",
    ],
)
def test_a_failed_trade_costs_only_the_pool_and_is_not_a_refusal(terms):
    played = trading(trades=f"2, Ann, Bo, {terms}", replies="2, Bo, Ann, accept")
    before, facts = played.play(2)["rounds"][1:]
    assert all(facts[key] == before[key] for key in ("resources", "wallets", "garnets"))
    assert (facts["community"], played.refused()) == (7, [])
    assert all("the trade has failed" in heard(played, player) for player in ("Ann", "Bo"))
    assert "failed: " in played.text("Host")


def test_terms_are_checked_on_acceptance():
    played = match(
        trades=f"1, Ann, Bo, 22 alps, , , {at(1)}", exchanges="1, Ann, 1, alps", replies="1, Bo, Ann, accept"
    )
    assert after(played, 1)["wallets"]["Bo"][0] == 42


@pytest.mark.parametrize(
    ("trades", "adjustments", "bo_holds"),
    [
        pytest.param(["A4", "C3; A4"], (), ["A4", "T5"], id="the older A4 goes, and the other is not from Europe"),
        pytest.param(["C3; A4", "A4"], (), ["A4", "A4", "C3", "T5"], id="one origin at a time"),
        pytest.param(["A5; C3"], "2, Ann, A4, 1", ["A5", "C3", "T5"], id="the older A4 is adjusted"),
    ],
)
def test_the_longest_held_of_equal_resources_is_used(trades, adjustments, bo_holds):
    played = trading(trades=[[2, "Ann", "Bo", gives, "", "yes"] for gives in trades], adjustments=adjustments)
    assert after(played, 2)["resources"]["Bo"] == bo_holds


def test_a_newer_copy_is_used_if_only_it_will_do_and_origins_survive_trades():
    there_and_back = ["Ann, Bo, A4", "Bo, Ann, A4", "Ann, Bo, A4; C3", "Bo, Ann, T5; C3"]
    played = trading(trades="\n".join(f"2, {trade}, , yes" for trade in there_and_back))
    assert after(played, 2)["resources"]["Bo"] == ["A4", "C3", "T5"]


def test_an_offer_that_follows_a_withdrawal_cannot_be_accepted_until_it_has_been_sent():
    played = match(trades="1, Ann, Bo, 9 alps")
    played.play(0)
    played.sync()
    played.type("Replies", f"1, Ann, Bo, withdraw, {at(1)} \n 1, Bo, Ann, accept, {at(3)}")
    played.type("Trades", f"1, Ann, Bo, 1 alp, , , {at(2)}").sync()
    assert played.refused() == [("Replies", 3)]
    played.type("Replies", "1, Bo, Ann, accept")
    assert (after(played, 1)["wallets"]["Bo"][0], played.refused()) == (21, [("Replies", 3)])


def test_a_withdrawal_holds_up_neither_an_agreed_trade_nor_the_next_round():
    played = match(
        trades=f"1, Ann, Bo, 9 alps, , , {at(1)} \n 1, Ann, Bo, 1 alp, , yes \n 2, Ann, Bo, 2 alps",
        replies=f"1, Ann, Bo, withdraw, {at(2)} \n 2, Bo, Ann, accept",
    )
    assert (after(played, 2)["wallets"]["Bo"][0], played.refused()) == (23, [])


def test_an_edited_offer_cannot_be_accepted_until_the_correction_has_gone_out():
    played = match(trades="1, Ann, Bo, 5 alps, 1 gams")
    played.play(0)
    played.sync()
    played.set("Trades", "E2", "9 gams").type("Replies", "1, Bo, Ann, accept").sync(amend=True)
    assert played.refused() == [("Replies", 2)]
    played.type("Replies", "1, Bo, Ann, yes").sync()
    assert after(played, 1)["wallets"]["Bo"] == [25, 11, 20, 10]
    assert played.refused() == [("Replies", 2)]


def test_an_acceptance_does_not_carry_over_to_terms_that_are_edited_later():
    played = match(trades="1, Ann, Bo, 5 alps, 1 gams")
    played.play(0)
    played.sync()
    played.type("Replies", "1, Bo, Ann, accept").sync()
    played.set("Trades", "E2", "9 gams").sync(amend=True)
    assert played.refused() == [("Replies", 2)]
    played.type("Replies", "1, Bo, Ann, yes").sync()
    assert after(played, 1)["wallets"]["Bo"] == [25, 11, 20, 10]


def test_a_typo_may_be_mended_in_a_trade_that_was_typed_with_its_acceptance():
    played = match(trades="1, Ann, Bo, 5 alps, 1 gams", replies="1, Bo, Ann, accept")
    played.play(0)
    played.sync()
    played.set("Trades", "E2", "9 gams").sync(amend=True)
    assert after(played, 1)["wallets"]["Bo"] == [25, 11, 20, 10]
