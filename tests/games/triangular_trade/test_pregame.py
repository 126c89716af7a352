from tests.games.triangular_trade.table import CONTINENTS, after, match


def test_the_higher_bid_picks_first_and_every_bid_is_paid():
    facts = after(match(starts="Ann, 2, EU > Asia \n Bo, 3, europe \n Cy, 1, Europe; ant \n Di, 0, Asia; Aus"), 0)
    assert facts["locations"] == {"Ann": "Asia", "Bo": "Europe", "Cy": "Antarctica", "Di": "Australia"}
    assert [wallet[3] for wallet in facts["wallets"].values()] == [8, 7, 9, 10]


def test_equal_bids_go_by_puzzle_time_and_no_time_is_slowest():
    starts = [[player, 1, "EU, AS, AU, AN"] for player in ("Ann", "Bo", "Cy", "Di")]
    played = match(starts=starts, puzzle_times="Bo, 100 \n Cy, 95.5 \n Di, 95.25")
    assert list(after(played, 0)["locations"].values()) == ["Antarctica", "Australia", "Asia", "Europe"]
    assert "tied" not in str(played.problems("warning"))


def test_a_tie_that_comes_down_to_seats_is_warned_of_before_the_close():
    played = match(starts="Bo, 1, Europe \n Ann, 1, Europe \n Cy, 2, Asia \n Di, 3, Africa")
    assert "Ann and Bo are tied on 1 cron" in played.problems("warning")["Starts!A3"]
    assert after(played, 0)["locations"]["Ann"] == "Europe"


def test_a_full_list_waits_until_everyone_has_tried_their_own():
    played = match(starts="Ann, 5, Europe \n Bo, 4, Europe \n Cy, 0, NA")
    assert list(after(played, 0)["locations"].values()) == ["Europe", "South America", "North America", "Africa"]


def test_a_larger_capacity_lets_players_share_and_each_gets_the_whole_bonus():
    bonuses = [[name, *([1, 2, 3, 4, 5] if name == "Asia" else [])] for name in CONTINENTS]
    played = match({"start capacity": 2}, continents=bonuses, starts="Ann, 3, Asia \n Bo, 2, Asia \n Cy, 1, Asia")
    facts = after(played, 0)
    assert list(facts["wallets"].values()) == [[21, 22, 23, 11], [21, 22, 23, 12], [20, 20, 20, 9], [20, 20, 20, 10]]
    assert list(facts["garnets"].values()) == [10, 10, 5, 5]


def test_the_last_bid_that_can_be_paid_counts_and_an_exchange_can_fund_it():
    played = match(starts="Ann, 1, Asia \n Ann, 2, Africa \n Ann, 11, EU \n Bo, 12, EU", exchanges="0, Bo, 2, crons")
    facts = after(played, 0)
    assert (facts["locations"]["Ann"], facts["locations"]["Bo"]) == ("Africa", "Europe")
    assert (facts["wallets"]["Ann"][3], facts["wallets"]["Bo"][3]) == (8, 0)
    assert played.refused() == [("Starts", 4)]
