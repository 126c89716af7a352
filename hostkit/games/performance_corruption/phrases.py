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
        Phrase("<ask> (<stats_of> | <who> 's <stats>) [<price>] [<please>] [?]", _each_pair),
        # With no word for asking, a possessive needs the stat in full: "B's cute" is a remark.
        Phrase("(<stats_of> | <who> 's <stat_in_full> (<and> <stat_in_full>)*) [<please>] [?]", _each_pair),
        Phrase("how {stat} is <who> [?]", _each_pair),
    ),
    example="query D cuteness",
    cue="""
          [(use | using | spend) (a | my | one)] [first | second | third | last] [free] query [on | for | about]
        | querying | q | check | checking | inspect | investigate | (ask | asking) [about | for] | question
        | look (up | at) | lookup | peek [at] | reveal | scout | stat | stats | buy | request | requesting | info on
        | (pay | paying | spend | spending) <garnets> (for | on | to)
    """,
    terms={
        "ask": """
              what's | whats | what (is | are) | (tell | give | show) me | (to | wanna | me) (know | see | find out)
            | (can | could | may) (i (get | have | see | know | check | query | ask [about | for]) | you tell me)
        """,
        "count": "[#] (1 | 2 | 3 | 4 | 5 | 6) :",
        "garnets": "(2 | two) garnets",
        "price": "for <garnets>",
        "who": "[performer] {performer}",
        "stats": "[the | stat] {stat} [stat | score | value] (<and> {stat})*",
        "stat_in_full": f"({' | '.join(f'{stat.lower()} {{stat={stat}}}' for stat in STATS)}) [stat | score | value]",
        "stats_of": "<who> (<and> <who>)* [, | for | on] <stats> | <stats> [, | of | for | on] <who> (<and> <who>)*",
    },
)

BIDS = Phrasebook(
    Bid,
    (
        Phrase("[all [my] | my | the other] {chips} [of my chips] [<on> | behind] <who>", _on_each),
        Phrase("[<on> | back] <who> [<with>] {chips}", _on_each),
        Phrase("{chips} (each <on> | <on> (each of | both)) <several>", _on_each),
        Phrase("{chips} <on> <several> each | <several> {chips} each", _on_each),
        Phrase("{chips} <on> (everyone | everybody | (each | every) performer)", _on_each),
        Phrase("<keep> [all] [of] [my | the] chips | (0 | zero) chips | saving [up]", _no_chips),
    ),
    example="3 on A, 7 on C",
    cue="""
          <put> | bets | chips | drop | dump | allocate | allocating | allocation | invest | gimme | give me
        | (change | changing | update) my (bid | bids) to
    """,
    terms={
        "who": "[performer] {letter}",
        "several": "<who> [<and>] <who> ([<and>] <who>)*",
        "keep": "save | saving | keep | keeping | (hold | holding) [onto | on to] | bank | banking",
    },
    kinds={"chips": Whole(units=("chip", "chips")), "letter": Choice(LETTERS)},
)

PHRASEBOOKS = (QUERIES, BIDS)
