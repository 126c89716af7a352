"""What the source leaves open, and the host may rule on."""

from dataclasses import replace
from math import ceil
from typing import Literal

from hostkit.games.triangular_trade.map import Continent
from hostkit.kit import Row, Setup, column

_POOL_FOR_EACH_PLAYER = 2


class Rulings(Row):
    start_capacity: int | None = column(
        "How many players may start on one continent. The default, and the least, is a seventh of them, rounded up.",
        default=None,
    )
    community_garnets: int | None = column(
        "The shared pool that pays for lines and trades. The default is 2 for each player.", default=None
    )
    dealt_minimums: Literal["every currency", "some currencies"] | None = column(
        "Which currencies get a minimum when Lots is dealt. Blank deals one in every currency.",
        default=None,
        meanings={
            "every currency": "A lot that is dealt from the seed has a minimum in each of alps, gams and delts.",
            "some currencies": "A lot that is dealt from the seed has a minimum in one to three of alps, gams and "
            "delts, and does not take the others.",
        },
    )
    bids_name: Literal["lot or prize", "lot"] | None = column(
        "How a row of Bids may say which lot it is for. A match starts with lot or prize if this is blank.",
        default=None,
        changeable=True,
        meanings={
            "lot or prize": "A bid may name a lot by its prize, if only one lot within reach has that prize.",
            "lot": "A row of Bids must give the lot's own name, such as EU1.",
        },
    )
    minimum_bid: Literal["all", "any"] = column(
        "What a bid must meet when a lot lists minimums in several currencies.",
        default="all",
        changeable=True,
        meanings={
            "all": "A bid must meet every minimum that the lot lists, and crons can fill the gaps.",
            "any": "A bid must meet one of the minimums that the lot lists, and crons can fill the gap.",
        },
    )
    tied_bids: Literal["next unique", "unsold"] = column(
        "What happens when the highest bids on a lot are equal.",
        default="next unique",
        changeable=True,
        meanings={
            "next unique": "Equal bids cancel out, and the highest bid that nobody matched wins.",
            "unsold": "If the highest bids are equal, nobody gets the lot.",
        },
    )
    payment: Literal["winner", "all"] = column(
        "Who pays for a lot.",
        default="winner",
        changeable=True,
        meanings={"winner": "Only a winning bid is paid.", "all": "Every bid is paid, win or lose."},
    )
    line_lasts: Literal["round", "match"] = column(
        "How long a line between two distant players stays open.",
        default="round",
        changeable=True,
        meanings={"round": "A line closes with its round.", "match": "A line stays open for the rest of the match."},
    )
    staying_put: Literal["2 garnets", "forbidden"] = column(
        "Whether a player may stay on their continent instead of travelling.",
        default="2 garnets",
        changeable=True,
        meanings={
            "2 garnets": "Staying where you are costs 2 garnets.",
            "forbidden": "Everyone must move, so your own continent is skipped if you list it.",
        },
    )
    passed_tokens: Literal["together", "singly"] = column(
        "Where the two tokens of a sole winner with the fewest garnets go.",
        default="together",
        changeable=True,
        for_stakes=True,
        meanings={
            "together": "If a sole winner has the fewest garnets, both tokens pass to the next player, unless tied.",
            "singly": "If a sole winner has the fewest garnets, the tokens pass down the scores one to a player.",
        },
    )
    equal_garnets_spare: Literal["no", "yes"] = column(
        "Whether anyone has the most garnets when all have the same.",
        default="no",
        changeable=True,
        for_stakes=True,
        meanings={
            "no": "If everyone ends on the same garnets, nobody is spared for having the most.",
            "yes": "If everyone ends on the same garnets, they all count as having the most.",
        },
    )


def least_capacity(setup: Setup[Rulings]) -> int:
    return ceil(len(setup.players) / len(Continent))


def start_capacity(setup: Setup[Rulings]) -> int:
    return setup.rulings.start_capacity or least_capacity(setup)


def community_garnets(setup: Setup[Rulings]) -> int:
    ruled = setup.rulings.community_garnets
    return _POOL_FOR_EACH_PLAYER * len(setup.players) if ruled is None else ruled


def in_force(setup: Setup[Rulings]) -> Rulings:
    return replace(setup.rulings, start_capacity=start_capacity(setup), community_garnets=community_garnets(setup))
