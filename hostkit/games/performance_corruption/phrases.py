"""How players of Performance Corruption put their queries and bids."""

from collections.abc import Iterator

from hostkit.games.performance_corruption.tabs import LETTERS, Bid, Query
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
        Phrase("[<ask>] <stats_of> [?]", _each_pair, cued=True),
        Phrase("<ask> <stats_of> [<please>] [?]", _each_pair),
        # With no word for asking, it must be a clause of its own: "a cool 5 on B" asks nothing.
        Phrase("<stats_of> ~ [<please>] [?]", _each_pair),
        Phrase("how {stat} is <who> [?]", _each_pair),
    ),
    example="query D cuteness",
    cue="""
          [(use | using) (a | my | one)] [free] query [on | for | about] | querying | q | check | checking | inspect
        | (ask | asking) [about | for] | look (up | at) | peek [at] | reveal | scout | stat | stats
        | (pay | paying | spend | spending) {price} (garnet | garnets) (for | on | to (see | know))
    """,
    terms={
        "ask": """
              what's | whats | what (is | are) | (tell | give | show) me | know | see
            | (can | could | may) i (get | have | see | know | check | query | ask [about | for])
        """,
        "who": "[performer] {performer}",
        "stats": "{stat} [stat | score] (<and> {stat})*",
        "stats_of": "<who> ['s | ,] <stats> | [the] <stats> [of | for | on] <who> (<and> <who>)*",
    },
    kinds={"price": Whole(2, 2)},
)

BIDS = Phrasebook(
    Bid,
    (
        Phrase("[all [my]] {chips} [of my chips] [<on>] <who>", _on_each),
        Phrase("<who> [with] {chips}", _on_each),
        Phrase("{chips} (each <on> | <on> (each of | both)) <several>", _on_each),
        Phrase("{chips} <on> <several> each | <several> {chips} each", _on_each),
        Phrase("{chips} <on> (everyone | everybody | (each | every) performer)", _on_each),
        Phrase(
            "(save | saving | keep | keeping | hold | holding) [all] [my] chips | no chips | not bidding", _no_chips
        ),
    ),
    example="3 on A, 7 on C",
    cue="""
          bidding | bet | bets | betting | put [me down for] | putting | place | placing | drop | throw | chips | go
        | (change | changing | update) my bid to
    """,
    terms={"who": "[performer] {letter}", "several": "<who> [<and>] <who> ([<and>] <who>)*"},
    kinds={"chips": Whole(units=("chip", "chips")), "letter": Choice(LETTERS)},
)

PHRASEBOOKS = (QUERIES, BIDS)
