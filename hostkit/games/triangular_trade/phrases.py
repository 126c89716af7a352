"""How players of Transoceanic Triangular Trade put their actions."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hostkit.games.triangular_trade import examples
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
_BESIDE_A_LOT = ("on", "for", "to", "towards", "at", "with", "the", "lot", "bid", "each", "both", "buy", "is", "of")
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


def _on_each(said: Said) -> Iterator[Cells]:
    money = tuple(slot for slot in said.slots if slot[0] != "lot")
    for lot in said.all("lot"):
        yield from _bid(replace(said, slots=(*money, ("lot", lot))))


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
    is_backwards = any(sign * change < 0 for sign in said.all("sign"))
    if old.letter != new.letter or is_backwards or any(was != old.number for was in said.all("was")):
        raise Unclear(f"That does not turn {old} into {new}.")
    yield {"resource": old, "change": change}


_LIST = {
    "else": ", | . | > | [, | .] ([and] then | followed by | [or] else | otherwise | backup) [to] | <if_not>",
    # The pause is a must: "Asia if not Europe" puts Europe first.
    "if_not": "(, | .) [or | and] <failing> [,] [then]",
    "failing": "if (that fails | not | i can 't | [that's | it's] full) | failing that",
    "first": "[(first | 1 st) [choice]] {continents} [first | next | if possible]",
    "fallback": "[<else>] {continents} | [,] (with | or) {continents} (as [a] backup | <failing>)",
    "second": "<fallback> | [<next>] (second | 2 nd) [choice] {continents}",
    "third": "<fallback> | [<next>] (third | 3 rd) [choice] {continents}",
    "list": "<first> | <long_list>",
    "long_list": "<first> <second> [<third> (<fallback>)*]",
}
_GO = """
    (go | move | travel | head | headed | sail | fly) [[over | on | back | off] to]
    | (take | send | move) me to | off to | next stop | set sail (for | to) | stay [put] in
"""
_PAY = "pay | spend | use"

STARTS = Phrasebook(
    Start,
    (
        Phrase("[for | with] {crons} (cron | crons) [[for | on | to start [in | on]] <list>]"),
        Phrase("<list> [,] [for | with] {crons} (cron | crons)"),
        Phrase("crons {crons} | no crons {crons=0}"),
        Phrase("[cron] bid ({crons} | nothing {crons=0})"),
        Phrase("<list>", cued=True),
        Phrase("<long_list>"),
    ),
    example="4 crons: Europe > Asia > Africa",
    cue=f"""
          (start | begin | spawn) [me] [off | out] [in | on | at] | (drop | place | put) me (in | on | at)
        | [for] start (bid | continent | position | location) | cron bid | pregame | <put> | offer | continents
        | [start | continent | priority | preference] <ranking> | <choose> | want | {_PAY} | {_GO}
    """,
    terms=_LIST,
    kinds={"crons": Whole()},
    needs=("continents",),
    derived=False,
)

BIDS = Phrasebook(
    Bid,
    (
        Phrase("<money> [go | goes] (on | onto | to | towards | @) <lot>", _bid),
        Phrase("[on | for] <lot> [, | for | with | using | at | gets | <i_bid> | < :] <money>", _bid),
        Phrase("[my] bid (on | for) <lot> is <money> | (pay | offer) <money> (for | on) <lot>", _bid),
        Phrase("<money> (each (on | for) | on (both | each of)) <lots> | <money> on <lots> each", _on_each),
        Phrase("<money> [for] <lot>", _bid, gives=True),
        Phrase("(change | update) my (bid (on | for) <lot> | <lot> bid) to <money>", _bid),
        Phrase("(<take_back> | remove) [my | the] (bid [on | for] <lot> | <lot> bid)", _bid),
        Phrase("withdraw [from] <lot>", _bid),
    ),
    example="3 alps and 2 crons on EU1",
    own_example=examples.bid,
    cue="<put> | {place} [auction | auctions | lots] (. | :)",
    terms={
        "lot": "[the | {place} 's] [lot | resource] {lot} [lot | auction | {prize}] [in {place}]",
        "lots": "{lot} <and> {lot} (<and> {lot})*",
        "i_bid": "[,] [<i>] (bid | put | offer | pay)",
        "sum": "{number} [of my | x] {currency} | a {number=1} {currency} | {currency} (: | x) {number}",
        "money": "<sum> ([<and> | plus | with] <sum>)* | {currency} {number} ([<and>] {currency} {number})*",
    },
    kinds={"number": Whole(), "currency": CURRENCY, "place": _CONTINENT, "prize": ResourceKind()},
    derived=False,
)

TRAVEL = Phrasebook(
    Travel,
    (
        Phrase("[from {place} to] <list>", cued=True),
        Phrase("<long_list>"),
        # "Europe -> Asia" may be a journey as well as a list, and so is asked about.
        Phrase("{place} : <list>"),
        Phrase("[<pay>] <limit> <garnets> [<needed>]"),
        Phrase(f"<pay> <garnets> to ({_GO}) <list>"),
        # Anywhere else, "pay 2 garnets" may be the price of the action before it.
        Phrase("(<pay> | [for | with] [<limit>]) [the] <garnets> [max | at most] [<needed>]", cued=True),
        Phrase("([max] garnets | garnet (limit | cap | budget | max)) [is | of] {garnets}", cued=True),
        Phrase("[<pay>] <limit> {garnets}", cued=True),
    ),
    example="travel to Asia > Europe, up to 2 garnets",
    cue=f"{_GO} | movement | [next] destination | (travel | move | movement) <ranking>",
    terms={
        **_LIST,
        "pay": f"[(willing | happy | ok | okay | prepared) to | can] ({_PAY})",
        "needed": "if (needed | necessary | need be | required | i (have | need) to)",
        "limit": "up to | at most | [a] (max | maximum | budget | limit | cap) [of] | no more than",
        "garnets": "({garnets} | a {garnets=1} | no {garnets=0}) (garnet | garnets)",
    },
    kinds={"garnets": Whole(), "place": _CONTINENT},
    needs=("continents",),
    derived=False,
)

RANGE = Phrasebook(
    Range,
    (
        Phrase("<get> <range> [[for | with] <price>]"),
        Phrase(f"[{_PAY}] <price> (for | on | to (buy | get | extend)) <range>"),
        Phrase(f"<range> (for <price> | : yes) | [{_PAY}] <price> , [<get>] <range>"),
    ),
    example="buy range",
    terms={
        "get": "<buy> | take | use | activate | unlock | extend | increase | expand | enable | pay for",
        "range": "[the | my] [extended | extra | global | full | long] range [upgrade | extension | boost]",
        "price": "(a | one | 1 | the) garnet",
    },
)

EXCHANGES = Phrasebook(
    Exchange,
    (
        Phrase("<garnets> [(to | with) the bank] <for> <bought>", _exchange, gives=True),
        Phrase("<garnets> [as] <bought>", _exchange, cued=True),
        # Only "buy" says which way it goes: "exchange 4 alps for 2 garnets" asks for the reverse.
        Phrase("(<buy> | give me | gimme) <bought> (with | for | using) <garnets>", _exchange),
    ),
    example="exchange 2 garnets for delts",
    cue=f"convert | swap | trade [in] | turn | change | cash [in | out] | redeem | break | sell | {_PAY}",
    terms={
        "garnets": "({garnets} [of my] | a {garnets=1}) (garnet | garnets)",
        "for": "for | [over] to | into | on | in for | to <buy> | of | :",
        "bought": "[{number}] {currency}",
    },
    kinds={"garnets": Whole(), "number": Whole()},
    derived=False,
)

ADJUSTMENTS = Phrasebook(
    Adjustment,
    (
        Phrase("[<paid>] (<up> <it> [up] | <down> <it> [down]) <step> [<price>]", _step),
        Phrase("[<paid>] (add {sign=1} {number} to | (subtract | take) {sign=-1} {number} (from | off)) <it>", _step),
        Phrase("[<paid>] [<change>] <it> (<way> <step> | <signed>) [<price>]", _step),
        # The sign is a must: "change K12 by 1" does not say which way.
        Phrase("[<paid>] [<change>] <it> [by | ,] (+1 {change=1} | -1 {change=-1})"),
        Phrase("[<paid>] (<change> | <up> | <down>) <it> <into> ({result} | {number})", _turn_into),
        Phrase("[<paid>] [<change> | <up> | <down>] <it> <way> [from {was}] to ({result} | {number})", _turn_into),
        # "+1 on T9" may raise a bid.
        Phrase("[<paid>] (+1 {change=1} to | -1 {change=-1} (to | from)) <it>"),
        Phrase("[<paid>] [<change>] <it> (: | > | to) {result}", _turn_into),
    ),
    example="increase K12 by 1",
    own_example=examples.adjustment,
    terms={
        "it": "[the (number | value) (of | on)] [my | the] {resource}",
        "up": "(increase | raise | bump [up] | boost | upgrade) {sign=1}",
        "down": "(decrease | lower | reduce | downgrade) {sign=-1}",
        "way": "up {sign=1} | down {sign=-1}",
        "change": "adjust | move | change | turn | make | shift",
        "into": "[from {was}] to | into [a | an] | a | an",
        "paid": f"({_PAY}) (2 | two) garnets (to | , | and)",
        "signed": "((+ | plus) {sign=1} | minus {sign=-1}) {number}",
        "step": "[by] {number} [point] | {number=1}",
        "price": "[for] (2 | two) garnets",
    },
    kinds={"number": Whole(), "was": Whole(), "sign": Whole(least=None), "result": ResourceKind()},
    derived=False,
)

LINES = Phrasebook(
    Line,
    (
        Phrase("[<paid>] [<open>] [a] <line> [with | to] {other} [[for] (a | one | 1) garnet]"),
        Phrase("(offer | send) {other} a <line> | <open> [a] (channel | chat | comms) (with | to) {other}"),
        Phrase("<paid> (talk | speak | chat) (with | to) {other}"),
    ),
    example="open a line with Sam",
    own_example=examples.line,
    terms={
        "line": "[communication | comms | private | direct] line [of communication | request | offer]",
        "open": "open [up] | offer | request | start | set up | establish | create | buy | get | make | propose | send",
        "paid": f"({_PAY}) (a | one | 1) garnet (to | for | on | , | and)",
    },
    derived=False,
)

TRADES = Phrasebook(
    Trade,
    (
        Phrase("<offer> [with | to] {other} [,] [<i_give>] <gives> <for> [<their>] <gets>"),
        Phrase("[<offer>] <gives> (to | with) {other} <for> [<their>] <gets>", gives=True),
        Phrase("[<offer>] <gives> <for> {other} 's <gets>", gives=True),
        # "K12 for 3 alps from Bo" may as well be a purchase.
        Phrase("(<offer> | my) <gives> <for> <gets> (from | with) {other}"),
        Phrase("buy ({other} 's <gets> | <gets> from {other}) (for | with) <gives>"),
        Phrase("(send {other} | make {other} an offer of) <gives> <for> [<their>] <gets>"),
        Phrase("(i want | i'd like) <gets> from {other} <for> <gives>"),
        Phrase("{other} gives [me] <gets> <for> <gives>", cued=True),
        Phrase("[<opening> [, | .]] (<giving> [<next>] <getting> | <getting> [<next>] <giving>)"),
    ),
    example="trade my T9 for Sam's 6 delts",
    own_example=examples.trade,
    terms={
        "offer": "<trade> | offer | propose | swap | exchange | give | sell",
        "trade": "[(propose | offer | make) a] trade [offer | proposal]",
        "they": "{other} | he | she | they",
        "opening": "<offer> | (<offer> | deal) [with | to | for] {other} | to {other}",
        "giving": "<i_give> [{other}] <gives> [to {other}] | <they> (get | gets) <gives>",
        "getting": "(<i_get> | <they> (give | gives | sends) [me]) <gets> [from {other}] [in return]",
        "for": "[in (exchange | return)] for",
        "i_give": "[<i>] (<give> | offer)",
        "i_get": "[<i>] (get | receive | want | ask for)",
        "gives": "[my] {gives} (<and> [my] {gives})* | nothing",
        "gets": "{gets} (<and> {gets})* | nothing",
    },
    derived=False,
)

REPLIES = Phrasebook(
    Reply,
    (
        Phrase("(<accept> | ((agree | [say] yes | ok) to | go ahead with) {answer=accept}) <theirs>"),
        Phrase("(<decline> | (turn down | pass on | [say] no [thanks] to) {answer=decline}) <theirs>"),
        Phrase("({other} 's <offer> | reply to {other}) : (<accept> | <decline> | <yes_or_no>)"),
        Phrase("<withdraw> (my <offer> (to | with) | (my | the) <offer> [that] i (<sent> [to] | made to)) {other}"),
        Phrase("withdraw {answer=withdraw} [the] <offer> (to | with) {other}"),
    ),
    example="accept Sam's offer",
    own_example=examples.reply,
    terms={
        "offer": "offer | deal | request | proposal | (trade | line) [offer | request | proposal]",
        "accept": "(accept | approve | i confirm | confirming) {answer=accept}",
        "decline": "(decline | reject | refuse | deny) {answer=decline}",
        "yes_or_no": "yes {answer=accept} | no {answer=decline}",
        "withdraw": "<take_back> {answer=withdraw}",
        "theirs": "{other} ['s <offer>] | [the] <offer> ((from | with) {other} | [that] {other} <sent> [me])",
        "sent": "sent | proposed | offered",
    },
    derived=False,
)

HOUSES = Phrasebook(
    House,
    (
        Phrase("[[the] word] {word} (: | from | with | using | out of | [, | .] [with] sides) <sides>", _named_house),
        Phrase("{word} [made [out]] (of | from) <sides> | [use] <sides> to <make> {word}", _house),
        Phrase("{word} « <sides> »", _house),
        Phrase("{word} . {sides} [, | .] {sides} [, | .] {sides}", _house),
        Phrase("{word} [,] <sides> | <sides> (: | for | as | makes) {word}", _house),
    ),
    example="CAT = C7, A3+A5, T9",
    cue="<make> [a house] | (a | one) house [only] | house ([#] (1 | 2 | 3 | 4 | 5 | 6) | one | two | three)",
    terms={
        "make": "build | make | construct | form | spell",
        "sides": "{sides} [, | [,] and] {sides} ([, | [,] and] {sides})*",
    },
    derived=False,
)

PHRASEBOOKS = (STARTS, BIDS, TRAVEL, RANGE, EXCHANGES, ADJUSTMENTS, LINES, TRADES, REPLIES, HOUSES)
