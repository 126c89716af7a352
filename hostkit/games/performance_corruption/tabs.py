"""The tabs and rulings of Performance Corruption."""

from typing import Any, Literal, get_args

from hostkit.kit import Row, Whole, column, listing

Letter = Literal["A", "B", "C", "D", "E", "F", "G", "H"]
Stat = Literal["Coolness", "Beauty", "Cuteness", "Cleverness", "Toughness"]
Label = Literal["1", "2", "3", "4", "5A", "5B", "6A", "6B"]

LETTERS: tuple[Letter, ...] = get_args(Letter)
STATS: tuple[Stat, ...] = get_args(Stat)
LABELS: tuple[Label, ...] = get_args(Label)
STAT_TOTALS = range(230, 271)


class Rulings(Row):
    pressure: Literal["this round", "next round"] = column(
        "When new chips begin to weaken a performer.",
        default="this round",
        changeable=True,
        meanings={
            "this round": "Chips weaken a performer at once, before that round's performances.",
            "next round": "Chips weaken a performer only from the next round on, but share this round's pots.",
        },
    )
    stat_floor: Literal["none", "zero"] = column(
        "How low pressure can push a stat.",
        default="none",
        changeable=True,
        meanings={
            "none": "Pressure can push a stat below 0.",
            "zero": "A stat stops at 0, and a chip that would lower it further does nothing.",
        },
    )
    average_tie: Literal["letter", "split"] = column(
        "What happens when performers tie on average placement.",
        default="letter",
        changeable=True,
        meanings={
            "letter": "A tie on average placement goes to the earlier letter.",
            "split": "Performers tied on average placement split the prizes of the places that they cover.",
        },
    )


def _stat() -> Any:
    return column("The stat before any pressure. A performer's five all differ, and add up to 230 to 270.")


class Performer(Row, tab="Performers", key=("performer",)):
    """The eight performers' secret stats."""

    performer: Letter = column("One row for each performer.")
    coolness: int = _stat()
    beauty: int = _stat()
    cuteness: int = _stat()
    cleverness: int = _stat()
    toughness: int = _stat()

    @property
    def stats(self) -> dict[Stat, int]:
        return {stat: getattr(self, stat.lower()) for stat in STATS}


class Performance(Row, tab="Performances", key=("performance",)):
    """The two stats that each performance tests, and their weights."""

    performance: Label = column("One row for each performance. Its number is its round.")
    first_stat: Stat = column("A stat that it tests.")
    first_weight: int = column("What the first stat is multiplied by.")
    second_stat: Stat = column("The other stat that it tests.")
    second_weight: int = column("What the second stat is multiplied by.")

    @property
    def round(self) -> int:
        return int(self.performance[0])

    @property
    def test(self) -> str:
        return f"{self.first_weight} x {self.first_stat} + {self.second_weight} x {self.second_stat}"

    def score(self, stats: dict[Stat, int]) -> int:
        return self.first_weight * stats[self.first_stat] + self.second_weight * stats[self.second_stat]


class Query(Row, tab="Queries"):
    """A player asks for one stat of one performer."""

    performer: Letter = column("The performer asked about.")
    stat: Stat = column("The stat asked for.")

    def summary(self) -> str:
        return f"{self.performer}'s {self.stat}"


def _chips() -> Any:
    return column("New chips on this performer. Blank is 0.", default=0, kind=Whole(units=("chip", "chips")))


class Bid(Row, tab="Bids"):
    """A player's new chips for the round. A row with no chips is a pass."""

    a: int = _chips()
    b: int = _chips()
    c: int = _chips()
    d: int = _chips()
    e: int = _chips()
    f: int = _chips()
    g: int = _chips()
    h: int = _chips()

    @property
    def chips(self) -> dict[Letter, int]:
        return {letter: count for letter in LETTERS if (count := getattr(self, letter.lower()))}

    def summary(self) -> str:
        return listing(f"{count} on {letter}" for letter, count in self.chips.items()) or "no chips (a pass)"
