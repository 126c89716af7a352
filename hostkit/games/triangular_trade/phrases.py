"""How players of Transoceanic Triangular Trade put their actions."""

import re
from collections.abc import Iterator

from hostkit.games.triangular_trade.game import TriangularTrade
from hostkit.games.triangular_trade.goods import CURRENCY, ResourceKind
from hostkit.games.triangular_trade.map import Continent
from hostkit.games.triangular_trade.tabs import (
    BUILDING,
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
_BESIDE_A_LOT = ("on", "for", "to", "the", "lot", "bid")
"""Words that are tried as a lot's name in passing, and are not worth a look that would make a reading provisional."""
_CONTINENT = next(each.kind for each in Lot.columns if each.name == "continent")


def sees(game: TriangularTrade, player: Player, row: Row) -> bool:
    return isinstance(row, Lot) and player in game.world.locations and game.world.can_reach(player, row.continent)


def _lot(typed: str, said: Said) -> tuple[str, str]:
    """The lot's name and its continent's code. Nothing here may depend on a lot that the author cannot see."""
    if dealt := _DEALT_NAME.fullmatch(typed):
        return typed.upper(), dealt[1].upper()
    lots = [] if fold(typed) in _BESIDE_A_LOT else [lot for lot in said.visible(Lot) if lot.round == said.round]
    meant = [lot for lot in lots if fold(typed) in (fold(lot.lot), fold(str(lot.prize)))]
    if len(meant) != 1:
        raise Unclear(f'"{typed}" is not the name or the prize of just one lot within reach.')
    return meant[0].lot, meant[0].continent.code


def _bid(said: Said) -> Iterator[Cells]:
    money = dict(zip(said.all("currency"), said.all("number"), strict=True))
    if len(money) < len(said.all("number")):
        raise Unclear("It gives one currency twice in a bid.")
    lot, code = _lot(said.one("lot"), said)
    if any(_lot(str(prize), said)[0] != lot for prize in said.all("prize")):
        raise Unclear("It names two lots for one bid.")
    for place in said.all("place"):
        if place.code != code:
            raise Unclear(f'"{said.one("lot")}" is not in {place}.')
    yield {"lot": lot, **money}


def _house(said: Said) -> Iterator[Cells]:
    """A word is known by its letters. "use C7, A3, T9" names none."""
    if sorted(said.one("word").upper()) != sorted(side[0].letter for side in said.all("sides")):
        raise Unclear("It does not say which word the house spells.")
    yield {"word": said.one("word").upper(), "sides": tuple(said.all("sides"))}


def _named_house(said: Said) -> Iterator[Cells]:
    """When it is time to build, three letters in the word's place are the word, whatever the sides spell.

    A number is the exception: "house one" names no word.
    """
    word = said.one("word").upper()
    if said.round == BUILDING and re.fullmatch("[A-Z]{3}", word) and word not in ("ONE", "TWO", "SIX"):
        yield {"word": word, "sides": tuple(said.all("sides"))}
    else:
        yield from _house(said)


def _exchange(said: Said) -> Iterator[Cells]:
    garnets, currency = said.one("garnets"), said.one("currency")
    bought = garnets if currency == "crons" else 2 * garnets
    if any(number != bought for number in said.all("number")):
        raise Unclear(f"The rate gives {bought} {currency} for that.")
    yield {"garnets": garnets, "currency": currency}


def _step(said: Said) -> Iterator[Cells]:
    yield {"resource": said.one("resource"), "change": said.one("sign") * said.one("number")}


def _turn_into(said: Said) -> Iterator[Cells]:
    old = said.one("resource")
    (new,) = said.all("result") or [old._replace(number=said.one("number"))]
    change = new.number - old.number
    if old.letter != new.letter or any(sign * change < 0 for sign in said.all("sign")):
        raise Unclear(f"That does not turn {old} into {new}.")
    yield {"resource": old, "change": change}


_LIST = {
    "else": ", | . | > | [, | .] (then | else | otherwise | or else | failing that | backup | fallback) [to]",
    "first": "[(first | 1 st) [choice [is]]] {continents} [first | next | if possible]",
    "fallback": """
          [<else>] {continents}
        | [, | .] (with | or | then) {continents} (as [a | my] (backup | fallback | second choice) | <failing>)
    """,
    "failing": "if (that fails | not | i can 't)",
    "second": "<fallback> | [<next>] (second | 2 nd) [choice [is]] {continents}",
    "third": "<fallback> | [<next>] (third | 3 rd) [choice [is]] {continents}",
    "list": "<first> | <long_list>",
    "long_list": "<first> <second> [<third> (<fallback>)*]",
}
_GO = """
    (go | move | travel | head | headed | sail | fly | relocate) [[over | on] to] | (head | sail) for
    | (take | send | move | fly | sail) me to | off to | next stop | set sail (for | to)
"""
_PAY = "pay | spend | use"

STARTS = Phrasebook(
    Start,
    (
        Phrase("[for | with] {crons} (cron | crons) [[for | on | to start [in | on]] <list>]"),
        Phrase("<list> [,] [for | with] {crons} (cron | crons)"),
        Phrase("crons {crons} | no crons {crons=0}"),
        Phrase("bid {crons}"),
        Phrase("<list>", cued=True),
        Phrase("<long_list>"),
    ),
    example="4 crons: Europe > Asia > Africa",
    cue=f"""
          start [in | on | at | bid | continent | position | location] | bid | continents | ranking
        | preference | preferences | prefs | prefer | order | want | priority | priorities | {_PAY} | {_GO}
    """,
    terms=_LIST,
    kinds={"crons": Whole()},
    needs=("continents",),
    derived=False,
)

BIDS = Phrasebook(
    Bid,
    (
        Phrase(
            "<money> (on | to | @) <lot> | [on | for] <lot> [, | for | with | at | gets | <i_bid> | < :] <money>", _bid
        ),
        Phrase("<money> [for] <lot>", _bid, gives=True),
        Phrase("(change | update) my bid (on | for) <lot> to <money>", _bid),
        Phrase("(withdraw | cancel | retract | remove) [my | the] (bid [on | for] <lot> | <lot> bid)", _bid),
        Phrase("withdraw [from] <lot>", _bid),
    ),
    example="3 alps and 2 crons on EU1",
    cue="<put> | {place} (. | :)",
    terms={
        "lot": "[the | {place} 's] [lot] {lot} [lot | {prize}] [in {place}]",
        "i_bid": "[,] [i | <i_will>] (bid | put | offer | pay)",
        "sum": "{number} {currency} | a {number=1} {currency} | {currency} (: | x) {number}",
        "money": "<sum> ([<and> | plus | with] <sum>)* | {currency} {number} ([<and>] {currency} {number})*",
    },
    kinds={"number": Whole(), "currency": CURRENCY, "place": _CONTINENT, "prize": ResourceKind()},
    derived=False,
)

TRAVEL = Phrasebook(
    Travel,
    (
        Phrase(
            "[from {place} to] <list> [afterwards | after (that | [the] (auction | auctions | bidding))]", cued=True
        ),
        Phrase("<long_list>"),
        # "Europe -> Asia" may be a journey as well as a list, and so is asked about.
        Phrase("{place} : {continents}"),
        Phrase("[<pay>] <limit> <garnets> [<needed>]"),
        Phrase(f"<pay> <garnets> to ({_GO}) <list>"),
        # Anywhere else, "pay 2 garnets" may be the price of the action before it.
        Phrase("(<pay> | [for | with] [<limit>]) <garnets> [max | at most] [<needed>]", cued=True),
        Phrase("[max] garnets {garnets}", cued=True),
        Phrase("[<pay>] <limit> {garnets}", cued=True),
    ),
    example="travel to Asia > Europe, up to 2 garnets",
    cue=f"""
          {_GO} | movement | [next] destination | next continent
        | (travel | move | movement) (list | priority | order)
    """,
    terms={
        **_LIST,
        "pay": f"[(willing | happy) to | can] ({_PAY})",
        "needed": "if (needed | necessary | need be)",
        "limit": "up to | at most | max | maximum | budget [of] | no more than",
        "garnets": "({garnets} | a {garnets=1} | no {garnets=0}) (garnet | garnets)",
    },
    kinds={"garnets": Whole(), "place": _CONTINENT},
    needs=("continents",),
    derived=False,
)

RANGE = Phrasebook(
    Range,
    (
        Phrase("<buy> <range> [(for | with) <price>]"),
        Phrase(f"[{_PAY}] <price> (for | on | to (buy | get | extend)) <range>"),
        Phrase(f"<range> (for <price> | : yes) | [{_PAY}] <price> , [<buy>] <range>"),
        Phrase(f"({_PAY}) <price> to (see | reach | bid on) (all [the] continents | every continent)"),
    ),
    example="buy range",
    terms={
        "buy": "buy | purchase | get | take | use | activate | unlock | extend",
        "range": "[the | my] [extended | extra] range [upgrade | extension]",
        "price": "(a | one | 1) garnet",
    },
)

EXCHANGES = Phrasebook(
    Exchange,
    (
        Phrase(
            "<garnets> (for | to | into | on | in for | to (get | buy) | worth of | of | :) <bought>",
            _exchange,
            gives=True,
        ),
        Phrase("<garnets> <bought>", _exchange, cued=True),
        # Only "buy" says which way it goes: "exchange 4 alps for 2 garnets" asks for the reverse.
        Phrase("(buy | get) (<bought> (with | for | using) <garnets> | <garnets> worth of <bought>)", _exchange),
    ),
    example="exchange 2 garnets for delts",
    cue=f"convert | swap | trade [in] | turn | change | cash [in] | redeem | sell | {_PAY}",
    terms={"garnets": "({garnets} [of my] | a {garnets=1}) (garnet | garnets)", "bought": "[{number}] {currency}"},
    kinds={"garnets": Whole(), "number": Whole()},
    derived=False,
)

ADJUSTMENTS = Phrasebook(
    Adjustment,
    (
        Phrase("[<paid>] (<up> <it> [up] | <down> <it> [down]) <step>", _step),
        Phrase("[<paid>] [<change>] <it> (<way> <step> | <signed>)", _step),
        Phrase("[<paid>] (add {sign=1} {number} to | (subtract | take) {sign=-1} {number} (from | off)) <it>", _step),
        # The sign is a must: "change K12 by 1" does not say which way.
        Phrase("[<paid>] [<change>] <it> [by] (+1 {change=1} | -1 {change=-1})"),
        Phrase("[<paid>] (<change> | <up> | <down>) <it> (to | into | a | an) ({result} | {number})", _turn_into),
        Phrase("[<paid>] [<change> | <up> | <down>] <it> <way> to ({result} | {number})", _turn_into),
        # "+1 on T9" may raise a bid.
        Phrase("[<paid>] (+1 {change=1} to | -1 {change=-1} (to | from)) <it>"),
        Phrase("[<paid>] [<change>] <it> (: | > | to) {result}", _turn_into),
    ),
    example="increase K12 by 1",
    terms={
        "it": "[the (number | value) (of | on)] [my | the] {resource}",
        "up": "(increase | raise | bump [up] | boost | upgrade | increment) {sign=1}",
        "down": "(decrease | lower | reduce | downgrade | decrement) {sign=-1}",
        "way": "up {sign=1} | down {sign=-1}",
        "change": "adjust | adjustment | change | turn | make | modify | knock",
        "paid": f"({_PAY}) (2 | two) garnets (to | , | and)",
        "signed": "((+ | plus) {sign=1} | minus {sign=-1}) {number}",
        "step": "[by] {number} | {number=1}",
    },
    kinds={"number": Whole(), "sign": Whole(least=None), "result": ResourceKind()},
    derived=False,
)

LINES = Phrasebook(
    Line,
    (
        Phrase("[<paid>] [<open>] [a] [communication | private] <line> [with | to] {other}"),
        Phrase("[<open>] [a] line between (me and {other} | {other} and (me | i))"),
        Phrase("(offer | send) {other} a <line>"),
        Phrase("<open> (comms | communication) (with | to) {other}"),
    ),
    example="open a line with Sam",
    terms={
        "line": "line [of communication | request | offer]",
        "open": "open [up] | offer | request | start | set up | establish | create | buy",
        "paid": f"({_PAY}) (a | one | 1) garnet (to | for | on | , | and)",
    },
    derived=False,
)

TRADES = Phrasebook(
    Trade,
    (
        Phrase("<offer> [with | to] {other} [,] [<i_give>] <gives> <for> [their | his | her] <gets>"),
        Phrase("[<offer>] <gives> (to | with) {other} <for> [their | his | her] <gets>", gives=True),
        Phrase("[<offer>] <gives> <for> {other} 's <gets>", gives=True),
        # "K12 for 3 alps from Bo" may as well be a purchase.
        Phrase("(<offer> | my) <gives> <for> <gets> (from | with) {other}"),
        Phrase("send {other} a trade [offer] <pause> <gives> <for> (their | his | her) <gets>"),
        Phrase("buy ({other} 's <gets> | <gets> from {other}) (for | with) <gives>"),
        Phrase("[<offer> <pause>] <i_give> {other} <gives> [<next>] <i_get> <gets>"),
        Phrase("<offer> [with | to] {other} [, | .] <i_give> <gives> [<next>] <i_get> <gets>"),
        Phrase("<offer> [with | to] {other} [, | .] <i_get> <gets> [<next>] <i_give> <gives>"),
    ),
    example="trade my T9 for Sam's 6 delts",
    terms={
        "offer": "[propose a | offer a] trade [offer] | offer | propose | swap | give | sell",
        "for": "[in (exchange | return)] for",
        "i_give": "[i] (give | offer) | giving",
        "i_get": "[i] (get | receive | want) | getting | (he | she | they) (gives | give) me",
        "gives": "[my] {gives} (<and> [my] {gives})* | nothing",
        "gets": "{gets} (<and> {gets})* | nothing",
    },
    derived=False,
)

REPLIES = Phrasebook(
    Reply,
    (
        Phrase("(<accept> | (agree | yes) to {answer=accept}) <theirs>"),
        Phrase("(<decline> | (turn down | pass on | no [thanks] to) {answer=decline}) <theirs>"),
        Phrase("{other} 's <offer> : (<accept> | <decline>)"),
        Phrase("(withdraw | cancel | retract | rescind | take back) {answer=withdraw} my <offer> (to | with) {other}"),
        Phrase("withdraw {answer=withdraw} [the] <offer> (to | with) {other}"),
    ),
    example="accept Sam's offer",
    terms={
        "offer": "offer | deal | request | proposal | (trade | line) [offer | request | proposal]",
        "accept": "(accept | confirm | approve) {answer=accept}",
        "decline": "(decline | reject | refuse | deny) {answer=decline}",
        "theirs": "{other} ['s <offer>] | [the] <offer> ((from | with) {other} | [that] {other} <sent>)",
        "sent": "sent | proposed | offered",
    },
    derived=False,
)

HOUSES = Phrasebook(
    House,
    (
        Phrase("[[the] word] {word} (: | from | with | using | out of | [, | . | with] sides) <sides>", _named_house),
        Phrase("{word} [made [out]] (of | from) <sides> | [use] <sides> to (spell | make | build) {word}", _house),
        Phrase("<sides> (spelling | spells) {word}", _named_house),
        Phrase("{word} [,] <sides> | <sides> (: | for | as | makes) {word}", _house),
    ),
    example="CAT = C7, A3+A5, T9",
    cue="(build | make) [a house] | spell | house ([#] (1 | 2 | 3 | 4 | 5 | 6) | one | two | three)",
    terms={"sides": "{sides} [, | [,] and] {sides} ([, | [,] and] {sides})*"},
    derived=False,
)

PHRASEBOOKS = (STARTS, BIDS, TRAVEL, RANGE, EXCHANGES, ADJUSTMENTS, LINES, TRADES, REPLIES, HOUSES)
