import pytest

from hostkit.games.performance_corruption.judging import under_pressure
from hostkit.games.performance_corruption.tabs import Performance
from tests.support.corruption import STATS, bid, corruption, queries, scores
from tests.support.reports import column


class TestTheSourcesExamples:
    def test_a_score_is_the_weighted_sum(self):
        row = Performance(performance="1", first_stat="Coolness", first_weight=2, second_stat="Beauty", second_weight=1)
        assert row.score({"Coolness": 40, "Beauty": 70}) == 150

    def test_four_chips_and_one_share_thirty_dollars(self):
        result = corruption(bid(1, "Ann", A=4), bid(1, "Bo", A=1)).play(1)
        assert scores(result) == {"Ann": 24, "Bo": 6, "Cy": 0}

    def test_seven_chips_go_round_the_stats_from_the_highest(self):
        stats = dict(zip(STATS, (30, 40, 50, 60, 70), strict=True))
        assert list(under_pressure(stats, 7, floor_at_zero=False).values()) == [29, 39, 49, 58, 68]


class TestChips:
    @pytest.mark.parametrize(("round", "held"), [(1, 10), (2, 12), (3, 14), (4, 16), (5, 20), (6, 24)])
    def test_income_is_kept_until_it_is_placed(self, round, held):
        match = corruption(bid(round, "Ann", D=held), bid(round, "Bo", D=held + 1))
        match.play(round)
        assert match.refused() == [("Bids", 3)]

    def test_placed_chips_leave_the_hand(self):
        match = corruption(bid(1, "Ann", D=9), bid(2, "Ann", D=4), bid(2, "Ann", D=3))
        match.play(2)
        assert match.refused() == [("Bids", 3)]

    def test_too_large_a_bid_is_refused_whole(self):
        match = corruption(bid(1, "Ann", A=1, D=10))
        assert scores(match.play(1))["Ann"] == 0
        assert "That is 11 chips, and you have 10." in match.show(to="Ann")

    def test_an_empty_bid_is_a_pass_and_not_a_missing_one(self):
        assert corruption(bid(1, "Ann")).check().missing == ("Bo", "Cy")


class TestQueries:
    def test_the_answer_is_the_original_stat(self):
        match = corruption(bid(1, "Bo", A=10)).type("Queries", "2, Ann, A, Coolness")
        match.play(2)
        assert "A's Coolness is 70. You have 5 free queries left." in match.show(to="Ann")

    @pytest.mark.parametrize(("count", "garnets", "refused"), [(6, 5, []), (7, 3, []), (9, 1, [("Queries", 10)])])
    def test_six_are_free_and_the_rest_cost_two_garnets(self, count, garnets, refused):
        match = corruption().type("Queries", queries(1, "Ann", count))
        match.sync()
        assert match.result()["players"]["Ann"]["garnets"] == garnets
        assert match.refused() == refused

    def test_the_free_ones_are_for_the_whole_match(self):
        match = corruption().type("Queries", queries(1, "Ann", 4) + queries(2, "Ann", 3, skip=4))
        assert match.play(2)["players"]["Ann"]["garnets"] == 3

    def test_a_repeat_is_free_and_not_counted(self):
        match = corruption().type("Queries", queries(1, "Cy", 1) + queries(1, "Cy", 6) + queries(1, "Cy", 6))
        match.sync()
        assert match.refused() == []
        assert match.show(to="Cy").count("A's Coolness is 70") == 3

    def test_a_refused_query_is_not_answered_and_costs_when_asked_again(self):
        match = corruption().type("Queries", queries(1, "Cy", 7))
        match.play(1)
        assert "B's Beauty is" not in match.show(to="Cy")
        match.type("Transfers", "2, Bank, Cy, 2").type("Queries", "2, Cy, B, Beauty").sync()
        assert "B's Beauty is 59. That cost 2 garnets, which leaves you 0." in match.show(to="Cy")


class TestPerformances:
    @pytest.mark.parametrize(("chips", "order"), [(0, "ABFHGECD"), (5, "ABFHGECD"), (6, "BAFHGECD")])
    def test_pressure_lowers_the_score_and_a_tie_goes_to_the_earlier_letter(self, chips, order):
        assert corruption(bid(1, "Ann", A=chips)).play(1)["rounds"][0]["rankings"] == {"1": order}

    def test_pressure_adds_up_over_players_and_rounds(self):
        result = corruption(bid(1, "Ann", A=3), bid(2, "Bo", A=3)).play(2)
        assert result["rounds"][1]["rankings"] == {"2": "BAFHGECD"}

    def test_old_chips_share_the_pots_with_new_ones(self):
        result = corruption(bid(1, "Ann", A=1), bid(2, "Bo", A=2), bid(2, "Cy", B=1)).play(2)
        assert scores(result) == {"Ann": 30 + 10, "Bo": 20, "Cy": 10}

    def test_a_pot_with_no_chips_is_lost(self):
        assert scores(corruption(bid(1, "Ann", B=1), bid(1, "Bo", F=1)).play(1)) == {"Ann": 10, "Bo": 0, "Cy": 0}

    def test_the_best_averages_pay_at_the_end(self):
        result = corruption(bid(6, "Ann", A=1), bid(6, "Bo", B=1)).play()
        assert scores(result) == {"Ann": 2 * 30 + 100, "Bo": 2 * 10 + 80, "Cy": 0}
        assert column(result, "garnets") == [5 + 8, 3 + 5, 0]

    def test_money_is_exact(self):
        """30 x 7/18 + 30/6 + 30/9 is 20, and falls just short of it in floats."""
        match = corruption(
            *(bid(1, "Ann", D=7), bid(1, "Bo", D=10), bid(1, "Cy", D=1)),
            *(bid(2, "Ann", F=1), bid(2, "Cy", F=5), bid(3, "Ann", C=1), bid(3, "Cy", C=8)),
            tests={
                "1": ("Cuteness", 1, "Cleverness", 1),
                "2": ("Toughness", 1, "Coolness", 1),
                "3": ("Beauty", 1, "Cuteness", 1),
            },
        )
        ann = match.play()["players"]["Ann"]
        assert (ann["score"], ann["garnets"]) == (20, 5 + 1)


class TestRulings:
    def test_pressure_next_round_spares_this_rounds_performance_but_shares_its_pot(self):
        result = corruption(bid(1, "Ann", A=6), settings={"pressure": "next round"}).play(2)
        assert [facts["rankings"] for facts in result["rounds"]] == [{"1": "ABFHGECD"}, {"2": "BAFHGECD"}]
        assert scores(result)["Ann"] == 30 + 10

    @pytest.mark.parametrize(("floor", "last_two"), [("none", "HG"), ("zero", "GH")])
    def test_stat_floor(self, floor, last_two):
        """H scores 58. Under five chips G scores 2 x -1 + 59, or with a floor 2 x 0 + 59."""
        match = corruption(bid(1, "Ann", G=5), settings={"stat floor": floor})
        match.tabs["Performers"][7:] = [["G", 0, 60, 62, 64, 66], ["H", 0, 58, 62, 64, 66]]
        assert match.play(1)["rounds"][0]["rankings"]["1"].endswith(last_two)

    @pytest.mark.parametrize(("tie", "ann", "bo"), [("letter", 100, 80), ("split", 90, 90)])
    def test_average_tie(self, tie, ann, bo):
        """A wins the first four performances and B the last four, each with the other second."""
        result = corruption(bid(5, "Ann", A=7), bid(5, "Bo", B=1), settings={"average tie": tie}).play()
        assert scores(result) == {"Ann": 4 * 10 + ann, "Bo": 4 * 30 + bo, "Cy": 0}

    @pytest.mark.parametrize(("tie", "ann", "bo"), [("letter", 80, 0), ("split", 40, 40)])
    def test_average_tie_for_second(self, tie, ann, bo):
        """F, made to score 195, comes second in the last four performances, when seven chips bring B to 191."""
        match = corruption(bid(5, "Ann", B=7), bid(5, "Bo", F=1), settings={"average tie": tie})
        match.tabs["Performers"][6] = ["F", 68, 59, 52, 42, 32]
        assert scores(match.play()) == {"Ann": ann, "Bo": 4 * 10 + bo, "Cy": 0}

    def test_the_opening_post_states_them(self):
        match = corruption(settings={"stat floor": "zero"})
        match.start()
        for ruling in ("Pressure: this round.", "Stat floor: zero. A stat stops at 0", "Average tie: letter."):
            assert ruling in match.show()


@pytest.mark.parametrize(
    ("chips", "places", "tokens", "candidate"),
    [
        pytest.param((2, 1, 0), [1, 2, 3], [2, 1, 0], "Cy", id="a sole winner and a sole second"),
        pytest.param((2, 2, 1, 0), [1, 1, 3, 4], [1, 1, 0, 0], "Di", id="tied winners leave second nothing"),
        pytest.param((2, 1, 1, 0), [1, 2, 2, 4], [2, 0, 0, 0], "Di", id="tied seconds get nothing"),
        pytest.param((2, 1, 0, 0), [1, 2, 3, 3], [2, 1, 0, 0], None, id="a tie for last is asked about"),
    ],
)
def test_tokens(chips, places, tokens, candidate):
    names = ("Ann", "Bo", "Cy", "Di")[: len(chips)]
    bids = (bid(1, name, A=count) for name, count in zip(names, chips, strict=True))
    result = corruption(*bids, players=", ".join(f"{name} 0" for name in names)).play()
    assert (column(result, "place"), column(result, "tokens")) == (places, tokens)
    assert result["elimination_candidate"] == candidate
