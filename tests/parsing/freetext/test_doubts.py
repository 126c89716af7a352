"""What the host and the player are told about a message that is not acted on."""

import pytest

from hostkit.kit import Roster
from hostkit.parsing.freetext import LONGEST, Understood
from tests.parsing.freetext.corpus import ASK, read, spelled

CORRUPTION, TRADE = "performance-corruption", "triangular-trade"


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        (CORRUPTION, "3 on A if Bo passes", '"if" makes it depend on something.'),
        (CORRUPTION, "don't bid 3 on A", '"don\'t" says what not to do.'),
        (CORRUPTION, "should I put 3 on A?", '"should" makes it a question.'),
        (CORRUPTION, "round 1: 3 on A", "It says round 1, but is entered for round 2."),
        (CORRUPTION, "Bo: 3 on A", "It seems to speak for Bo, or to them."),
        (CORRUPTION, "also 3 on A", "It adds to an earlier message, but would replace it."),
        (CORRUPTION, "3 on A, 4 on A", "It gives A twice."),
        (CORRUPTION, "query A c", '"c" could be Coolness, Cuteness or Cleverness.'),
        (CORRUPTION, "A +1\nC +2", 'It is not clear what "A +1 C +2" asks for.'),
        (CORRUPTION, "give Bo 5 garnets [ ]", "It is not clear which part is left unticked."),
        (CORRUPTION, "[ ] Gift:\nto Bo: 5 garnets", "It is not clear which part is left unticked."),
        (CORRUPTION, "~~3 on A~~", "It holds no move."),
        ("megagem", "reveal blue", "It does not give Bid, for Bids."),
        ("triangular-trade", "EU1: 3 alps, 2 crons, 4 gams on AS1", "It can be read in more than one way."),
    ],
)
def test_the_reason_is_given(game, text, why):
    assert read(game, text).why == why


@pytest.mark.parametrize(
    ("game", "text", "word", "example"),
    [
        (CORRUPTION, "query D sparkle", "sparkle", "query D cuteness"),
        (CORRUPTION, "maybe D's toughness", "maybe", "query D cuteness"),
        (CORRUPTION, "5 on Z", "Z", "3 on A"),
        (CORRUPTION, "give Zed 2 garnets", "Zed", "2 garnets"),
        ("kingmaker", "bribe D to show elbow", "elbow", "bribe D"),
        ("kingmaker", "1 thumb alpha, 2 thumb omega, 3 pinky beta, 4 pinky beta", "omega", "1 thumb Alpha"),
        (TRADE, "sail to Atlantis", "Atlantis", "travel to"),
        (TRADE, "exchange 2 garnets for doubloons", "doubloons", "exchange 2 garnets"),
        (TRADE, "I might accept Bo's offer", "might", "accept"),
        (TRADE, "open a line with Zed", "Zed", "open a line"),
        (TRADE, "3 doubloons on EU1", "doubloons", "on EU1"),
    ],
)
def test_the_right_word_is_blamed_with_an_example_from_the_tab_that_was_meant(game, text, word, example):
    blame, _, examples = read(game, text).reply.partition("in a form like")
    assert f'"{word}"' in blame
    assert example in examples
    assert '" or "' not in examples


@pytest.mark.parametrize(("empty", "ticked"), [("[ ]", "[X]"), ("- []", "- [x]"), ("( )", ""), ("\u2610", "\u2611")])
def test_an_unticked_line_is_left_out(empty, ticked):
    assert spelled(read(CORRUPTION, f"{empty} give Bo 5 garnets\n{ticked} 3 on A")) == "Bids: A=3"


def test_a_typo_is_proposed_and_not_applied():
    assert read(CORRUPTION, "query F beuty").reply == "Did you mean: F's Beauty (Queries)?"


def test_the_host_is_shown_the_plain_part_and_the_reply_holds_no_move():
    doubt = read("megagem", "17, or 19 at a push")
    assert "a bid of 17" in doubt.suggestion
    assert doubt.reply == (
        'Nothing in that message has been entered. "or" leaves it open. '
        'Please send all that you want again, in a form like "bid 5, reveal Blue".'
    )


@pytest.mark.parametrize("text", ["give Will Bo 2 garnets", "5, thanks for the luck, reveal blue"])
def test_a_name_is_never_passed_over_as_padding_or_in_a_remark(text):
    assert isinstance(read("megagem", text), Understood)
    assert not isinstance(read("megagem", text, roster=Roster(["Ann", "Bo", "Will", "Luck"])), Understood)


def test_a_message_may_be_as_long_as_the_cap_and_no_longer():
    assert spelled(read("megagem", "7".ljust(LONGEST))) == "Bids: Bid=7"
    assert read("megagem", "7".ljust(LONGEST + 1)).why == "It is longer than 2000 characters."
    assert spelled(read("megagem", "7" + " please" * 149 + " pls" * 150)) == "Bids: Bid=7"
    assert read("megagem", "7" + " pls" * 300).why == "It has more than 300 words, numbers and marks."


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Bo", "Bo"),
        ("Bo_", "Bo_"),
        ("=)", "=)"),
        ("007", "007"),
        ("none", "None"),
        ("zoe\u0308", "Zo\u00eb"),
        ("Danie", "Daniel"),
        ("Dan", None),
        ("the", None),
    ],
)
def test_a_name_is_matched_whole_or_by_a_beginning_that_only_it_has(typed, meant):
    roster = Roster(["Ann", "Bo", "Bo_", "=)", "007", "None", "Zo\u00eb", "Daniel", "Dana", "Theo"])
    result = read("megagem", f"give 2 garnets to {typed}", roster=roster)
    assert spelled(result) == (f"Transfers: From=Ann; To={meant}; Garnets=2" if meant else ASK)
