"""The lenient pass: what is proposed, and what must not even be proposed."""

import pytest

from tests.parsing.freetext.corpus import ASK, CHAT, PROPOSE, read, spelled

CORRUPTION, TRADE = "performance-corruption", "triangular-trade"
GIFT = "Transfers: From=Ann; To=Bo; Garnets=2"


@pytest.mark.parametrize(
    ("game", "text", "reading"),
    [
        (CORRUPTION, "right then, wallop, 4 on C, that lot are overrated", "Bids: C=4"),
        (CORRUPTION, "5 on A, no wait 6", "Bids: A=6"),
        (CORRUPTION, "4 on A, 6 on C, actually 3 on A", "Bids: A=3; C=6"),
        (CORRUPTION, "5 on A, 5 on B. scratch that, 9 on C", "Bids: C=9"),
        (CORRUPTION, "5 on A\n*5 on B", "Bids: B=5"),
        (CORRUPTION, "3 on E, not on B", "Bids: E=3"),
        (CORRUPTION, "3 on G (6A)", "Bids: G=3"),
        (CORRUPTION, "query B cleverness, 2g", "Queries: Performer=B; Stat=Cleverness"),
        (CORRUPTION, "give Bo 2 garnets, 2 garnets to Bo", GIFT),
        (CORRUPTION, "give Bo 2 garnets lol", GIFT),
        ("megagem", "7, reveal purlpe", "Bids: Bid=7; Reveal=Purple"),
        ("megagem", "7 for the green", "Bids: Bid=7"),
        ("megagem", "lol 20", "Bids: Bid=20"),
        ("megagem", "hi 5", "Bids: Bid=5"),
        (CORRUPTION, "3 on A sorry 3 on B", "Bids: B=3"),
        ("black-and-white-2", "12 sorry 21", "Bids: Points=21"),
        ("indian-poker", "raise 2 no 3", "Actions: Action=raise; Chips=3"),
        ("kingmaker", "bribe D (thumb) to gamma", "Bribes: Bot=D; Group=Gamma"),
        (TRADE, "i accept sams offer", "Replies: To=Sam; Answer=accept"),
        ("kingmaker", "shove H into gamma", "Bribes: Bot=H; Group=Gamma"),
        (TRADE, "accept Bo's offer. 3 alps for K12", "Replies: To=Bo; Answer=accept"),
        (TRADE, "can you accept Sam's offer?", "Replies: To=Sam; Answer=accept"),
        (TRADE, "can I get range", "Range:"),
        (TRADE, "AS1 (1 gam): 4 delts", "Bids: Lot=AS1; Delts=4"),
    ],
)
def test_a_likely_reading_is_proposed(game, text, reading):
    assert spelled(read(game, text)) == PROPOSE + reading


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (CORRUPTION, "3 on A unless Bo bids there"),
        (CORRUPTION, "3 on A, rest on B"),
        (CORRUPTION, "6 on J, 4 on B"),
        (CORRUPTION, "3 on A jk"),
        (CORRUPTION, "3 on A next round"),
        (CORRUPTION, "Sam owes me 2 garnets"),
        ("megagem", "Sam bid 11"),
        (CORRUPTION, "he put 5 on A"),
        ("indian-poker", "ok raise to 6"),
        ("indian-poker", "check"),
        ("megagem", "5 or 6"),
        ("megagem", "nah I'm good"),
        (TRADE, "anywhere but Africa"),
        (TRADE, "move north"),
        (TRADE, "would you confirm my trade with Sam?"),
    ],
)
def test_an_unsure_message_is_not_even_proposed(game, text):
    assert spelled(read(game, text)) == ASK


@pytest.mark.parametrize("game", [CORRUPTION, TRADE, "megagem", "kingmaker"])
@pytest.mark.parametrize("text", ["cheers!", "what a day", "cool, gl Sam", "this is a tough one", "5 mins"])
def test_chat_is_known(game, text):
    assert spelled(read(game, text)) == CHAT


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (CORRUPTION, "2g, query D toughness"),
        (CORRUPTION, "query D toughness and 2g"),
        (CORRUPTION, "3 on A, sorry I misclicked"),
        (CORRUPTION, "3 on A. on my signal"),
        (CORRUPTION, "for example, 3 on A"),
        (CORRUPTION, "3 on A, in your dreams"),
        (CORRUPTION, "3 on A to be confirmed"),
        (CORRUPTION, "give Bo 2 garnets" + " lol" * 120),
        ("megagem", "ugh 15"),
        ("indian-poker", "just fold"),
        ("black-and-white", "play 3, play 4"),
        (CORRUPTION, "A 71, C 40"),
        ("megagem", "good luck 2"),
        ("megagem", "I don't pass"),
        (TRADE, "Europe > Asia"),
        (TRADE, "T9 > T8"),
    ],
    ids=lambda text: text[:30],
)
def test_what_may_be_talk_or_a_price_is_not_acted_on(game, text):
    assert spelled(read(game, text)).startswith((ASK, PROPOSE))


@pytest.mark.parametrize(
    ("game", "text", "reading"),
    [
        (CORRUPTION, "6 on B to sink them", "Bids: B=6"),
        (CORRUPTION, "busy day, 6 on B", "Bids: B=6"),
        ("megagem", "not keen, pass", "Bids:"),
    ],
)
def test_a_harmless_remark_may_stand_beside_a_sealed_move(game, text, reading):
    assert spelled(read(game, text)) == reading
