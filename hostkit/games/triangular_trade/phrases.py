"""How players of Transoceanic Triangular Trade put their actions."""

import re
from collections.abc import Iterator

from hostkit.games.triangular_trade.game import TriangularTrade
from hostkit.games.triangular_trade.goods import CURRENCY, ResourceKind
from hostkit.games.triangular_trade.map import Continent
from hostkit.games.triangular_trade.tabs import (
    Adjustment,
    Bid,
    Exchange,
    House,
    Line,
    Lot,
    Range,
    Reply,
    Start,
    Trade,
    Travel,
)
from hostkit.kit import Player, Row, Whole, fold
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said, Unclear

_DEALT_NAME = re.compile(f"({'|'.join(continent.code for continent in Continent)})[0-9]+", re.IGNORECASE)


def sees(game: TriangularTrade, player: Player, row: Row) -> bool:
    return isinstance(row, Lot) and player in game.world.locations and game.world.can_reach(player, row.continent)


def _lot(said: Said) -> str:
    """The name of the lot that is meant. Nothing here may depend on a lot that the author cannot see."""
    typed: str = said.one("lot")
    if _DEALT_NAME.fullmatch(typed):
        return typed.upper()
    lots = [lot for lot in said.visible(Lot) if lot.round == said.round]
    meant = [lot.lot for lot in lots if fold(typed) in (fold(lot.lot), fold(str(lot.prize)))]
    if len(meant) != 1:
        raise Unclear(f'"{typed}" is not the name or the prize of just one lot within reach.')
    return meant[0]


def _bid(said: Said) -> Iterator[Cells]:
    money = dict(zip(said.all("currency"), said.all("number"), strict=True))
    if len(money) < len(said.all("number")):
        raise Unclear("It gives one currency twice in a bid.")
    yield {"lot": _lot(said), **money}


def _house(said: Said) -> Iterator[Cells]:
    yield {"word": said.one("word").upper(), "sides": tuple(said.all("sides"))}


def _house_if_spelled(said: Said) -> Iterator[Cells]:
    """With nothing to mark it as the word, a word is known by its letters: "use C7, A3, T9" names none."""
    if sorted(said.one("word").upper()) != sorted(side[0].letter for side in said.all("sides")):
        raise Unclear("It does not say which word the house spells.")
    return _house(said)


def _lower(said: Said) -> Iterator[Cells]:
    yield {"resource": said.one("resource"), "change": -said.one("number")}


def _raise(said: Said) -> Iterator[Cells]:
    yield {"resource": said.one("resource"), "change": said.one("number")}


def _turn_into(said: Said) -> Iterator[Cells]:
    old, new = said.one("resource"), said.one("result")
    if old.letter != new.letter:
        raise Unclear("It changes a resource's letter, and only its number can change.")
    yield {"resource": old, "change": new.number - old.number}


_LIST = {
    "else": ", | . | > | [, | .] (then | else | otherwise | or else | failing that)",
    "list": "{continents} ([<else>] {continents})*",
    "long_list": "{continents} [<else>] <list>",
}
_GO = """
    (go | going | move | moving | travel | traveling | travelling | head | heading | sail | sailing | fly | flying) [to]
    | (take | send | move) me to
"""
_PAY = "pay | paying | spend | spending | use | using"

STARTS = Phrasebook(
    Start,
    (
        Phrase("[for | with] {crons} (cron | crons) [[for | on | to start [in | on]] <list>]"),
        Phrase("crons {crons} | no crons {crons=0}"),
        Phrase("(bid | bidding) {crons}"),
        Phrase("<list>", cued=True),
        Phrase("<long_list>"),
    ),
    example="4 crons: Europe > Asia > Africa",
    cue=f"""
          (start | starting) [in | on | at | bid] | bid | bidding | continents | preference | preferences | prefs
        | prefer | priority | priorities | {_PAY} | {_GO}
    """,
    terms=_LIST,
    kinds={"crons": Whole()},
    needs=("continents",),
    derived=False,
)

BIDS = Phrasebook(
    Bid,
    (
        Phrase("<money> [on | for | @] <lot> | [on | for] <lot> [, | for | with | bid | i bid] <money>", _bid),
        Phrase("(change | changing | update) my bid (on | for) <lot> to <money>", _bid),
        Phrase("(withdraw | cancel | retract | remove) [my | the] (bid (on | for) <lot> | <lot> bid)", _bid),
    ),
    example="3 alps and 2 crons on EU1",
    cue="bidding | put | putting | place | bet",
    terms={
        "lot": "[the] [lot] {lot} [lot]",
        "sum": "{number} {currency} | a {number=1} {currency} | {currency} : {number}",
        "money": "<sum> ([<and> | plus] <sum>)*",
    },
    kinds={"number": Whole(), "currency": CURRENCY},
    derived=False,
)

TRAVEL = Phrasebook(
    Travel,
    (
        Phrase("<list>", cued=True),
        Phrase("<long_list>"),
        Phrase(f"[willing to] [{_PAY}] <limit> <garnets> | ({_PAY}) <garnets> [max | at most]"),
        Phrase("[for | with] [<limit>] <garnets> [max | at most] | garnets {garnets}", cued=True),
        Phrase(f"[willing to] [{_PAY}] <limit> {{garnets}} ~", cued=True),
    ),
    example="travel to Asia > Europe, up to 2 garnets",
    cue=f"{_GO} | movement | destination | travel (list | priority | order)",
    terms={
        **_LIST,
        "limit": "up to | at most | max | maximum | budget [of]",
        "garnets": "({garnets} | a {garnets=1} | no {garnets=0}) (garnet | garnets)",
    },
    kinds={"garnets": Whole()},
    needs=("continents",),
    derived=False,
)

RANGE = Phrasebook(
    Range,
    (
        Phrase("(buy | buying | purchase | get | take | use | activate | extend) [the | my] [extended | extra] range"),
        Phrase(f"[{_PAY}] <price> (for | on | to (buy | get | extend)) [the | my] range"),
        Phrase("[buy | buying] range for <price>"),
    ),
    example="buy range",
    terms={"price": "(a | one | 1) garnet"},
)

EXCHANGES = Phrasebook(
    Exchange,
    (
        Phrase("<garnets> (for | to | into | on | in for | worth of | of | :) {currency}"),
        Phrase("<garnets> {currency} | {currency} (with | for | using) <garnets>", cued=True),
    ),
    example="exchange 2 garnets for delts",
    cue=f"exchanging | convert | converting | swap | trade [in] | turn | change | cash in | buy | buying | {_PAY}",
    terms={"garnets": "({garnets} [of my] | a {garnets=1}) (garnet | garnets)"},
    kinds={"garnets": Whole()},
    derived=False,
)

ADJUSTMENTS = Phrasebook(
    Adjustment,
    (
        Phrase("<up> <it> [up] <step> | [<change>] <it> (up <step> | + {number})", _raise),
        Phrase("<down> <it> [down] <step> | [<change>] <it> down <step>", _lower),
        Phrase("[<change>] <it> [by] (+1 {change=1} | -1 {change=-1}) | <change> <it> by {change}"),
        Phrase("(<change> | <up> | <down>) <it> (to | into | :) {result}", _turn_into),
    ),
    example="increase K12 by 1",
    terms={
        "it": "[my | the] {resource}",
        "up": "increase | raise | bump [up] | boost | upgrade | increment",
        "down": "decrease | lower | reduce | downgrade | decrement",
        "change": "adjust | change | turn | modify",
        "step": "[by] {number} | {number=1}",
    },
    kinds={"number": Whole(), "result": ResourceKind()},
    derived=False,
)

LINES = Phrasebook(
    Line,
    (
        Phrase("[<open>] [a] [communication | private] line [of communication] [with | to] {other}"),
        Phrase("offer {other} a line"),
    ),
    example="open a line with Sam",
    terms={"open": "open [up] | opening | offer | offering | request | requesting | start | set up | buy"},
    derived=False,
)

TRADES = Phrasebook(
    Trade,
    (
        Phrase("<offer> [with | to] {other} [,] [<i_give>] <gives> <for> [their | his | her] <gets>"),
        Phrase("[<offer>] <gives> (to | with) {other} <for> [their | his | her] <gets>"),
        Phrase("[<offer>] <gives> <for> ({other} 's <gets> | <gets> (from | with) {other})"),
        Phrase("<offer> [with | to] {other} [, | .] <i_give> <gives> [<next>] <i_get> <gets>"),
        Phrase("<offer> [with | to] {other} [, | .] <i_get> <gets> [<next>] <i_give> <gives>"),
    ),
    example="trade my T9 for Sam's 6 delts",
    terms={
        "offer": "[propose a | offer a] trade [offer] | trading | offer | offering | swap | give | giving | sell",
        "for": "[in (exchange | return)] for",
        "i_give": "[i] (give | offer) | giving",
        "i_get": "[i] (get | receive | want) | getting",
        "gives": "[my] {gives} (<and> [my] {gives})* | nothing",
        "gets": "{gets} (<and> {gets})* | nothing",
    },
    derived=False,
)

REPLIES = Phrasebook(
    Reply,
    (
        Phrase("(accept | accepting | agree to | yes to) {answer=accept} <theirs>"),
        Phrase("(decline | declining | reject | rejecting | refuse | deny | no to) {answer=decline} <theirs>"),
        Phrase("(withdraw | cancel | retract | take back) {answer=withdraw} my <offer> (to | with) {other}"),
        Phrase("withdraw {answer=withdraw} [the] <offer> (to | with) {other}"),
    ),
    example="accept Sam's offer",
    terms={
        "offer": "offer | deal | (trade | line) [offer | request]",
        "theirs": "{other} ['s <offer>] | [the] <offer> (from | with) {other}",
    },
    derived=False,
)

HOUSES = Phrasebook(
    House,
    (
        Phrase("[word] {word} (: | from | with | using | out of) <sides> | <sides> (spelling | spells) {word}", _house),
        Phrase("{word} [,] <sides> | <sides> (: | for | as | makes) {word}", _house_if_spelled),
    ),
    example="CAT = C7, A3+A5, T9",
    cue="build | building | make | spell | house [#] (1 | 2 | 3 | 4 | 5 | 6)",
    terms={"sides": "{sides} [, | [,] and] {sides} ([, | [,] and] {sides})*"},
    derived=False,
)

PHRASEBOOKS = (STARTS, BIDS, TRAVEL, RANGE, EXCHANGES, ADJUSTMENTS, LINES, TRADES, REPLIES, HOUSES)
