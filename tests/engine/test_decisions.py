import pytest

from hostkit import NeedsHost
from hostkit.kit import Host, break_tie, standard_outcome
from hostkit.kit.game_log import GameLog
from hostkit.kit.host import Unanswered
from tests.support.corruption import bid, corruption
from tests.support.reports import column


@pytest.fixture
def match():
    """Ann wins and Bo is second, while Cy, Di and Ed have nothing."""
    return corruption(bid(1, "Ann", A=1), bid(1, "Bo", B=1), players="Ann 0, Bo 0, Cy 0, Di 0, Ed 0")


def test_the_questions_come_one_at_a_time_and_hold_back_what_depends_on_them(match):
    result = match.play()
    assert result["finished"] and result["elimination_candidate"] is None
    assert result["pending"] == [{"question": "elimination candidate", "options": ["Cy", "Di", "Ed"]}]
    assert column(result, "tokens") == [2, 1, 0, 0, 0]
    assert match.cell("Decisions", "A2") == "elimination candidate"

    report = match.set("Decisions", "B2", "di").sync()
    assert report.messages[0].text.startswith("Di is the Elimination Candidate.")
    assert [(q.question, q.decider, q.options) for q in report.pending] == [("token gift", "Ann", ("Bo", "Cy", "Ed"))]

    report = match.set("Decisions", "B3", "Cy").sync()
    assert [(q.question, q.decider, q.options) for q in report.pending] == [("death match opponent", "Di", ("Ed",))]

    assert match.set("Decisions", "B4", "Ed").sync().pending == ()
    result = match.result()
    assert (column(result, "tokens"), result["death_match_opponent"]) == ([1, 1, 1, 0, 0], "Ed")
    assert "3 | Di | 0.0 | 0 | Elimination Candidate" in match.text("Standings")


def test_an_answer_typed_early_waits_for_its_question(match):
    match.type("Decisions", "token gift, Cy")
    assert column(match.play(), "tokens") == [2, 1, 0, 0, 0]
    match.set("Decisions", "B3", "Ed").sync()
    assert column(match.result(), "tokens") == [1, 1, 1, 0, 0]


@pytest.mark.parametrize("answer", ["nobody", "No one", "NONE"])
def test_a_gift_to_nobody_leaves_the_holder_both(match, answer):
    result = match.type("Decisions", f"elimination candidate, Di \n token gift, {answer}").play()
    assert column(result, "tokens") == [2, 1, 0, 0, 0]
    assert result["pending"] == [{"question": "death match opponent", "options": ["Cy", "Ed"]}]
    assert "Ann keeps the second Token of Life." in match.text("Public")


def test_a_player_called_nobody_can_be_given_the_token_or_not():
    for answer, tokens in (("nobody", [1, 1, 1, 0]), ("no one", [2, 1, 0, 0])):
        match = corruption(bid(1, "Ann", A=1), bid(1, "Bo", B=1), players="Ann 0, Bo 0, Nobody 0, Di 0")
        match.type("Decisions", f"elimination candidate, Di \n token gift, {answer}")
        assert column(match.play(), "tokens") == tokens


def test_nobody_answers_no_other_question(match):
    result = match.type("Decisions", "elimination candidate, nobody").play()
    assert result["pending"][0]["question"] == "elimination candidate"
    assert "must be one of Cy, Di and Ed" in match.problems("illegal")["Decisions!B2"]


def test_an_illegal_answer_leaves_the_question_open_and_may_be_changed(match):
    result = match.type("Decisions", "elimination candidate, Bo").play()
    assert result["pending"][0]["question"] == "elimination candidate"
    assert "must be one of Cy, Di and Ed" in match.problems("illegal")["Decisions!B2"]
    match.set("Decisions", "B2", "Cy").sync()
    assert match.result()["elimination_candidate"] == "Cy"


def test_a_published_answer_is_history(match):
    match.type("Decisions", "elimination candidate, Cy").play()
    with pytest.raises(NeedsHost):
        match.set("Decisions", "B2", "Di").sync()
    match.sync(amend=True)
    assert match.result()["elimination_candidate"] == "Di"


def test_when_all_are_tied_the_candidate_holds_no_token_and_has_nobody_to_pick():
    match = corruption()
    assert column(match.play(), "tokens") == [0, 0, 0]
    match.set("Decisions", "B2", "Bo").sync()
    result = match.result()
    assert (column(result, "tokens"), result["pending"]) == ([1, 0, 1], [])


@pytest.mark.parametrize(
    ("groups", "tokens"), [([["A"], ["B"], ["C"]], {"A": 2}), ([["A", "B"], ["D"], ["C"]], {"A": 1, "B": 1})]
)
def test_the_standard_outcome(groups, tokens):
    host = Host(("A", "B", "C", "D"), GameLog(1, {}))
    with pytest.raises(Unanswered):
        standard_outcome(host, groups)
    assert (host.outcome.tokens, host.outcome.candidate) == (tokens, "C")


def test_a_tiebreaker_must_order_exactly_the_tied_players():
    assert break_tie(Host(("A", "B", "C"), GameLog(1, {"tiebreaker": ("B", "A")})), ["A", "B"]) == ("B", "A")
    for answer in (("B",), ("B", "B"), ("B", "A", "C")):
        with pytest.raises(Unanswered):
            break_tie(Host(("A", "B", "C"), GameLog(1, {"tiebreaker": answer})), ["A", "B"])
