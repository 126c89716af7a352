"""How players of Performance Corruption put their queries and bids."""

from collections.abc import Iterator

from hostkit.games.performance_corruption.tabs import LETTERS, STATS, Bid, Query
from hostkit.kit import Choice, Whole
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said, Unclear


def _each_pair(said: Said) -> Iterator[Cells]:
    for performer in said.all("performer"):
        for stat in said.all("stat"):
            yield {"performer": performer, "stat": stat}


def _on_each(said: Said) -> Iterator[Cells]:
    for letter in said.all("letter") or LETTERS:
        yield {letter.lower(): said.one("chips")}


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
        Phrase("[<count>] [<ask>] <wanted> [to me] [<price>] [<please>] [?]", _each_pair, cued=True),
        Phrase("<ask> [the (value | number | score) (of | for)] <wanted> [is] [<price>] [<please>] [?]", _each_pair),
        Phrase(
            "what (does | do) <whom> have (for | in) <stats> [?] | how much <stats> does <who> have [?]", _each_pair
        ),
        # With no word for asking, a possessive needs the stat in full: "B's cute" is a remark.
        Phrase("(<stats_of> | <whose> <stat_in_full> (<and> <stat_in_full>)*) [<please>] [?]", _each_pair),
        Phrase("[<ask>] how <so> (<and> [how] <so>)* (<is> <whom> | <whom> <is>) [<please>] [?]", _each_pair),
    ),
    example="query D cuteness",
    cue="""
          [(use | spend) (a | my | one)] [<ordinal> | next | last | another] [free | paid]
          (query | queries | question | questions) [on | for | about]
        | ((<ordinal> | next | last | another) [free] one | one more | (first | next | last) (two | three)) :
        | q | check [out | on] | ask [about | for]
        | inspect | investigate | examine | view | scan | probe | research | (inquire | enquire) about
        | look (up | at) | lookup | peek [at] | reveal | scout | stat | stats | buy | request | info on
        | (pay | spend) <garnets> (for | on | to [see | know | learn | find out])
    """,
    terms={
        "ask": """
              what's | whats | what (is | are) | what about
            | (tell | give | show | get | send) me | gimme | (<i_will> | to | i need to) (know | see | find out | learn)
            | curious [about] | [i] wonder what | how about
            | (can | could | may) i (get | have | see | know | find out | check | query | ask [about | for])
            | (can | could) you tell me
        """,
        "count": "[#] (1 | 2 | 3 | 4 | 5 | 6 | 1/6 | 2/6 | 3/6 | 4/6 | 5/6 | 6/6) [of 6] :",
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

BIDS = Phrasebook(
    Bid,
    (
        Phrase("[all [my] | my] <placed>", _on_each),
        Phrase("([the | my] (other | remaining | last) | another) <placed>", _on_each, follows=True),
        Phrase("(nothing | none) {chips=0} <on> <who>", _on_each, follows=True),
        Phrase("<nothing> <on> <others> | <others> [gets | get] <nothing>", lambda said: [], follows=True),
        Phrase("<no_more> | (that's | thats) (all of them | all my chips | everything)", lambda said: [], follows=True),
        Phrase("[<on> | back | give | support] <who> [with | gets | will get] {chips} [<no_more>]", _on_each),
        # "5A" may name a performance as well as place five chips, and so is never plain before a bid in words.
        Phrase("(5 (a | b) {round=5} | 6 (a | b) {round=6}) {chips} <on> <who>", _on_each),
        Phrase("<on> <who> [,] <i> <put> {chips}", _on_each),
        Phrase("[split | spread | divide] {chips} <evenly> (between | across | among | over | on) <several>", _evenly),
        Phrase("{chips} (<each> <on> | <on> (each of | both)) <several>", _on_each),
        Phrase("{chips} <on> <several> <each> | [give] <several> [, | get] {chips} <each>", _on_each),
        Phrase("{chips} <on> (everyone | everybody | (each | every) performer)", _on_each),
        Phrase("(<keep> [all] [of] [my | the] | <wont> [any]) chips [<for_later>]", _no_chips),
        Phrase("(0 | zero) chips | saving [up] [<for_later>]", _no_chips),
    ),
    example="3 on A, 7 on C",
    cue="""
          <put> | bets | chips | drop | allocate | allocation | split [it] | spread | invest
        | assign | distribute | distribution | [chip] (placement | placements | allocation) | play | only
        | gimme | give me | (5 | 6) (a | b) :
    """,
    terms={
        "who": "[performer] {letter}",
        "placed": "({chips} [of my chips] | a (couple | pair) [of] chips {chips=2}) <where> [<no_more>]",
        "where": "[<onto>] <who> | , performer {letter}",
        "onto": "[down | go | goes | placed | all] <on> | behind",
        "several": "<who> [<and>] <who> ([<and>] <who>)*",
        "each": "each | apiece | a piece",
        "no_more": "[<next>] [<i>] <keep> (the | my) <left> [<for_later>]",
        "left": "rest | others | remainder | last one | (other | remaining) {kept} | other one",
        "for_later": "for (later | next round)",
        "nothing": "nothing | none | 0 | zero",
        "others": "the (rest | others) | (everything | everyone | anything | anyone) else",
        "evenly": "[split] (evenly | equally)",
    },
    kinds={
        "chips": Whole(units=("chip", "chips")),
        "round": Whole(),
        "kept": Whole(units=("chip", "chips")),
        "letter": Choice(LETTERS),
    },
)

PHRASEBOOKS = (QUERIES, BIDS)
