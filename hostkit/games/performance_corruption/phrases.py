"""How players of Performance Corruption put their queries and bids."""

from collections.abc import Iterator

from hostkit.games.performance_corruption.tabs import LETTERS, STATS, Bid, Query
from hostkit.kit import Choice, Whole
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said


def _each_pair(said: Said) -> Iterator[Cells]:
    for performer in said.all("performer"):
        for stat in said.all("stat"):
            yield {"performer": performer, "stat": stat}


def _on_each(said: Said) -> Iterator[Cells]:
    for letter in said.all("letter") or LETTERS:
        yield {letter.lower(): said.one("chips")}


def _no_chips(said: Said) -> Iterator[Cells]:
    yield {letter.lower(): 0 for letter in LETTERS}


QUERIES = Phrasebook(
    Query,
    (
        Phrase("[<count>] [<ask>] (<stats_of> | <who> 's <stats>) [<price>] [<please>] [?]", _each_pair, cued=True),
        Phrase(
            "<ask> [the (value | number) (of | for)] (<stats_of> | <who> 's <stats>) [<price>] [<please>] [?]",
            _each_pair,
        ),
        # With no word for asking, a possessive needs the stat in full: "B's cute" is a remark.
        Phrase("(<stats_of> | <who> 's <stat_in_full> (<and> <stat_in_full>)*) [<please>] [?]", _each_pair),
        Phrase("[<ask>] how ({stat} | beautiful {stat=Beauty}) (is <who> | <who> is) [<please>] [?]", _each_pair),
    ),
    example="query D cuteness",
    cue="""
          [(use | spend) (a | my | one)] [<ordinal> | next | last] [free] query [on | for | about]
        | (next | last) one : | q | check | inspect | investigate | ask [about | for] | question
        | look (up | at) | lookup | peek [at] | reveal | scout | stat | stats | buy | request | info on
        | (pay | spend) <garnets> (for | on | to)
    """,
    terms={
        "ask": """
              what's | whats | what (is | are) | what about
            | (tell | give | show | get) me | (to | wanna | me | lemme) (know | see | find out)
            | (can | could | may) i (get | have | see | know | find out | check | query | ask [about | for])
            | (can | could) you tell me
        """,
        "count": "[#] (1 | 2 | 3 | 4 | 5 | 6) :",
        "garnets": "(2 | two) garnets",
        "price": "[,] (for | pay) <garnets>",
        "who": "[performer] {performer}",
        "stats": "[the | stat] {stat} [stat | score | value] (<and> {stat})*",
        "stat_in_full": f"({' | '.join(f'{stat.lower()} {{stat={stat}}}' for stat in STATS)}) [stat | score | value]",
        "stats_of": "<who> (<and> <who>)* [, | for | on] <stats> | <stats> [, | of | for | on] <who> (<and> <who>)*",
    },
)

BIDS = Phrasebook(
    Bid,
    (
        Phrase("[all [my] | my] <placed>", _on_each),
        Phrase("([the] (other | remaining | last) | another) <placed>", _on_each, follows=True),
        Phrase("(nothing | none) {chips=0} <on> <who>", _on_each, follows=True),
        Phrase("[<on> | back | give] <who> [with] {chips} [<no_more>]", _on_each),
        Phrase("{chips} (<each> <on> | <on> (each of | both)) <several>", _on_each),
        Phrase("{chips} <on> <several> <each> | <several> [,] {chips} <each>", _on_each),
        Phrase("{chips} <on> (everyone | everybody | (each | every) performer)", _on_each),
        Phrase("(<keep> [all] [of] [my | the] | <wont> [any]) chips | (0 | zero) chips | saving [up]", _no_chips),
    ),
    example="3 on A, 7 on C",
    # "5A:" may name a performance as well as place five chips, and so is asked about.
    cue="""
          <put> | bets | chips | drop | dump | allocate | allocation | split [it] | spread | invest
        | gimme | give me | (5 | 6) (a | b) :
    """,
    terms={
        "who": "[performer] {letter}",
        "placed": "{chips} [of my chips] ([<onto>] <who> | , performer {letter}) [<no_more>]",
        "onto": "[down | go | goes | placed] <on> | behind",
        "several": "<who> [<and>] <who> ([<and>] <who>)*",
        "each": "each | apiece | a piece",
        "no_more": "[<next>] [i'll] <keep> the rest",
        "keep": "save | keep | hold [onto | on to] | bank | sit on",
    },
    kinds={"chips": Whole(units=("chip", "chips")), "letter": Choice(LETTERS)},
)

PHRASEBOOKS = (QUERIES, BIDS)
