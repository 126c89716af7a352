"""Twins: two matches that differ in one secret."""

from tests.games.fruit_stand.market import market
from tests.support.twins import assert_twins


def test_a_price_that_is_undercut_is_known_only_to_its_author():
    one, other = (market(f"1,Ann,apple,2000\n1,Bo,apple,{price}") for price in (3000, 5000))
    assert_twins(one, other, (None, "Ann", "Cy", "Di"), through=3)


def test_the_user_of_a_secret_is_not_named():
    one, other = (market(secrets=f"1,{user},melon", settings={"item price": 1}) for user in ("Ann", "Bo"))
    assert_twins(one, other, (None, "Cy", "Di"), through=3)


def test_a_second_secret_on_a_fruit_does_not_show_the_first():
    one, other = market(secrets="1,Ann,melon\n1,Bo,melon"), market(secrets="1,Bo,melon")
    assert_twins(one, other, (None, "Bo", "Cy", "Di"), through=3)


def test_a_hidden_result_reaches_no_seller_even_through_a_later_total():
    one, other = (market(f"1,Ann,apple,{price}", secrets="1,Cy,apple") for price in (1000, 5000))
    for match in (one, other):
        match.play(through=2)
        match.type("Inbox", "Round,Player,Message\n3,Bo,status").sync()
    assert "Leaving out what is hidden, you have earned 10,000 so far." in one.text("DM Bo")
    assert_twins(one, other, (None, "Bo", "Cy", "Di"), through=3)


def test_a_secret_lasts_one_round_and_the_end_shows_the_asking_prices():
    match = market("1,Ann,apple,1000", secrets="1,Cy,apple")
    apples = [each["market"]["apple"] for each in match.play()["rounds"][:2]]
    assert apples == [None, {"price": 5000, "revenue": 15000}]
    assert "Ann | apple 1000, grape 5000" in match.text("Public")
