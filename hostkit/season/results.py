"""What a season needs to know of a match."""

from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import Any, NamedTuple, Self

from hostkit.kit import BANK, Player
from hostkit.kit.ledger import OPENING_BALANCE


class Payment(NamedTuple):
    source: str
    target: str
    garnets: int
    reason: str

    @property
    def opens_account(self) -> bool:
        return self.source == BANK != self.target and self.reason == OPENING_BALANCE


class Ending(NamedTuple):
    """How a match came out. The journal keeps it under the names of these fields."""

    payments: list[Payment]
    winners: list[Player]
    tokens: list[Player]
    candidate: Player | None
    opponent: Player | None
    left: list[Player]
    question: str | None
    """A decision that the rest of the outcome waits for."""

    def renamed(self, name: Callable[[Any], Any]) -> "Ending":
        return Ending(
            [each._replace(source=name(each.source), target=name(each.target)) for each in self.payments],
            list(map(name, self.winners)),
            list(map(name, self.tokens)),
            name(self.candidate),
            name(self.opponent),
            list(map(name, self.left)),
            self.question,
        )


class MatchResult(NamedTuple):
    """What a season knows of one match. Each seat goes by the name of its present holder."""

    title: str
    opening: dict[Player, int]
    """The garnets that each seat began with."""
    substitutes: dict[Player, Player]
    """Who took each leaver's seat."""
    ending: Ending | None
    """None until the match has finished, so that the season holds none of its secrets."""
    identity: str = ""
    """The same in every copy of a match. Empty until it starts."""
    history: str = ""
    """A fingerprint of a finished match, by which the result is known to hold when its game is not installed."""
    has_stakes: bool = False
    """Whether it is set to give tokens and name a candidate."""

    @classmethod
    def from_export(cls, export: Mapping[str, Any]) -> Self:
        players, substitutes = export["players"], export.get("substitutes", {})

        def holder(account: str) -> str:
            """Whatever lies in a game's own accounts, such as a pool, is the Bank's."""
            name = substitutes.get(account, account)
            return str(name) if name in players else BANK

        ledger = [Payment(holder(m["from"]), holder(m["to"]), m["garnets"], m["reason"]) for m in export["ledger"]]
        opening = dict.fromkeys(players, 0)
        dealt = list(takewhile(lambda each: each.opens_account, ledger))
        for _, player, garnets, _ in dealt:
            opening[player] += garnets
        ending = Ending(
            payments=[each for each in ledger[len(dealt) :] if each.source != each.target],
            winners=export["winners"],
            tokens=[name for name, standing in players.items() if standing["tokens"]],
            candidate=export["elimination_candidate"],
            opponent=export["death_match_opponent"],
            left=export.get("left", []),
            question=next((each["question"] for each in export["pending"]), None),
        )
        return cls(export["title"], opening, substitutes, ending if export["finished"] else None)

    @classmethod
    def decode(cls, value: Mapping[str, Any]) -> Self:
        fields = value["ending"]
        ending = fields and Ending(**fields | {"payments": [Payment(*each) for each in fields["payments"]]})
        return cls(
            value["title"],
            value["opening"],
            value["substitutes"],
            ending,
            value.get("identity", ""),
            value.get("history", ""),
            value.get("has_stakes", False),
        )

    def encode(self) -> dict[str, Any]:
        return self._asdict() | {"ending": self.ending and self.ending._asdict()}

    @property
    def awaits_cast(self) -> bool:
        """Whether it was prepared early and has not started, so that it has no players of its own yet."""
        return not self.opening

    @property
    def names(self) -> list[Player]:
        return [*self.opening, *self.substitutes]

    @property
    def began_with(self) -> dict[Player, int]:
        """The opening balances, under the names of those who brought them."""
        first_holders = {new: old for old, new in self.substitutes.items()}
        return {first_holders.get(player, player): garnets for player, garnets in self.opening.items()}

    def renamed(self, names: Mapping[Player, Player]) -> "MatchResult":
        """This result, with the players as the season spells them."""
        return MatchResult(
            self.title,
            {names[player]: garnets for player, garnets in self.opening.items()},
            {names[old]: names[new] for old, new in self.substitutes.items() if names[old] != names[new]},
            self.ending and self.ending.renamed(lambda account: names.get(account, account)),
        )


Results = Mapping[str, MatchResult]
"""By the text of each match's cell in Episodes."""
