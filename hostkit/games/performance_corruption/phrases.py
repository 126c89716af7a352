"""How players of Performance Corruption put their queries and bids."""

from collections.abc import Iterator

from hostkit.games.performance_corruption.board import CHIP_INCOME
from hostkit.games.performance_corruption.game import PerformanceCorruption
from hostkit.games.performance_corruption.tabs import LETTERS, STATS, Bid, Query
from hostkit.kit import Choice, Player, Whole
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said, Unclear


def _each_pair(said: Said) -> Iterator[Cells]:
    for performer in said.all("performer"):
        for stat in said.all("stat"):
            yield {"performer": performer, "stat": stat}


def _on_each(said: Said) -> Iterator[Cells]:
    for letter in said.all("letter") or LETTERS:
        yield {letter.lower(): said.one("chips")}


def _unless_a_stat(said: Said) -> Iterator[Cells]:
    """Players pass on what they have learnt as "A 71"."""
    if (chips := said.one("chips")) > sum(CHIP_INCOME.values()):
        raise Unclear(f'"{chips}" looks more like a stat than a bid.')
    return _on_each(said)


def _evenly(said: Said) -> Iterator[Cells]:
    share, over = divmod(said.one("chips"), len(said.all("letter")))
    if over:
        raise Unclear("The chips do not divide evenly.")
    return ({letter.lower(): share} for letter in said.all("letter"))


def _no_chips(said: Said) -> Iterator[Cells]:
    yield {letter.lower(): 0 for letter in LETTERS}


QUERIES = Phrasebook(
    Query,
    (
        Phrase("[<count>] [<ask>] <wanted> [<price>] [<please>] [?]", _each_pair, cued=True),
        Phrase("<ask> <wanted> [<price>] [<please>] [?]", _each_pair),
        # With no word for asking, a possessive needs the stat in full: "B's cute" is a remark.
        Phrase("(<stats_of> | <whose> <stat_in_full> (<and> <stat_in_full>)*) [<please>] [?]", _each_pair),
        Phrase("[<ask>] how <so> (<and> [how] <so>)* (<is> <whom> | <whom> <is>) [<please>] [?]", _each_pair),
    ),
    example="query D cuteness",
    cue="""
          [(use | spend) (a | my | one)] [<ordinal> | next | last | another] [free | paid]
          (query | queries | question | questions) [on | for | about]
        | q | check | ask [about | for] | inspect | investigate | look (up | at) | peek [at] | reveal | buy
        | (pay | spend) <garnets> (for | on | to [see | know])
    """,
    terms={
        "ask": """
              what's | whats | what (is | are) | (what | how) about | (tell | give | show) me | <i_will> (know | see)
            | (can | could | may) i (get | have | see | know | check | query) | (can | could) you tell me
        """,
        "count": "[#] (1 | 2 | 3 | 4 | 5 | 6) :",
        "garnets": "(2 | two) garnets",
        "price": "[,] [for | pay] <garnets>",
        "who": "[performer] {performer}",
        "whom": "[both] <who> (<and> <who>)*",
        "whose": "(<who> ['s] <and>)* <who> 's",
        "wanted": "<stats_of> | <whose> <stats>",
        "so": "{stat} | beautiful {stat=Beauty}",
        "stats": "[the | stat] {stat} [stat | score | value | level | rating] (<and> {stat})*",
        "stat_in_full": f"({' | '.join(f'{stat.lower()} {{stat={stat}}}' for stat in STATS)}) [stat | score | value]",
        "stats_of": "<whom> [, | for | on] <stats> | <stats> [, | of | for | on] <whom>",
    },
)


def _bid_example(game: PerformanceCorruption, player: Player) -> str:
    chips = min(game.seats[player].in_hand, 10)
    return f"{chips // 3} on A, {chips - chips // 3} on C" if chips >= 3 else f"{chips} on A"


BIDS = Phrasebook(
    Bid,
    (
        Phrase("[all [my] | my] <placed>", _on_each),
        Phrase("[the | my] (other | remaining | last) <placed>", _on_each, follows=True),
        Phrase("[<i>] <keep> (the | my) (rest | others | (other | remaining) {kept})", lambda said: [], follows=True),
        Phrase("(<on> | back) <who> [with] {chips}", _on_each),
        Phrase("<who> [x | \u00d7 | gets] {chips}", _unless_a_stat),
        # "5A" may name a performance as well as place five chips, and so is never plain before a bid in words.
        Phrase("(5 (a | b) {round=5} | 6 (a | b) {round=6}) {chips} <on> <who>", _on_each),
        Phrase("{chips} each <on> <several> | {chips} <on> <several> each | <several> {chips} each", _on_each),
        Phrase("{chips} <on> (everyone | (each | every) performer | each of <several> | both <several>)", _on_each),
        Phrase("[split | spread] {chips} (evenly | equally) (between | across | over | on) <several>", _evenly),
        Phrase("pass | skip | nothing | no <cue> | <sit_out> | (0 | zero) chips", _no_chips),
        Phrase("<keep> [all] [my | the] chips [for later] | saving [up] [for later]", _no_chips),
    ),
    example="3 on A, 7 on C",
    own_example=_bid_example,
    cue="<put> | bets | chips | drop | allocate | allocation | split | invest | gimme | (5 | 6) (a | b) :",
    terms={
        "who": "[performer] {letter}",
        "placed": "{chips} [of my chips] [<on>] <who>",
        "several": "<who> [<and>] <who> ([<and>] <who>)*",
    },
    kinds={
        "chips": Whole(units=("chip", "chips")),
        "round": Whole(),
        "kept": Whole(units=("chip", "chips")),
        "letter": Choice(LETTERS),
    },
    derived=False,
)

PHRASEBOOKS = (QUERIES, BIDS)
