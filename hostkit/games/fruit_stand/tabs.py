"""The tabs and rulings of Fruit Stand."""

import re

from hostkit.kit import Choice, ListOf, Player, Roster, Row, Whole, column

PRICES = range(1000, 5001, 1000)
FRUITS = (
    *("apple", "grape", "melon", "tangerine", "strawberry", "watermelon", "banana", "cherry", "peach", "pear"),
    *("lemon", "mango", "plum", "kiwi", "orange", "lime", "fig", "apricot", "pineapple", "coconut"),
    *("papaya", "guava", "lychee", "blueberry", "raspberry", "blackberry", "cranberry", "gooseberry", "mulberry"),
    *("elderberry", "grapefruit", "pomegranate", "persimmon", "nectarine", "quince", "avocado", "olive", "durian"),
    *("jackfruit", "kumquat", "pomelo", "yuzu", "damson", "greengage", "loquat", "longan", "rambutan", "tamarind"),
    *("jujube", "medlar"),
)
"""Enough for the largest match. A deal takes them from the front, so the show's six come first."""


def _plural(fruit: str) -> str:
    if fruit.endswith("y"):
        return f"{fruit[:-1]}ies"
    return f"{fruit}es" if fruit.endswith(("ch", "go")) else f"{fruit}s"


class Fruit(Choice[str]):
    """Any of the fruits. A dropdown has room for only the first 30, which are all that 61 players need."""

    def __init__(self) -> None:
        super().__init__(FRUITS, {_plural(fruit): fruit for fruit in FRUITS})
        self.choices, self.wanted = FRUITS[:30], "one of the game's fruits, such as apple"


FRUIT = Fruit()


class Amount(Whole):
    """A price, as 3000, 3,000 or 3k. Any whole number is readable, so that a wrong one can be refused."""

    def __init__(self) -> None:
        super().__init__(least=None, units=("won",))
        self.choices, self.wanted = tuple(map(str, PRICES)), "1000, 2000, 3000, 4000 or 5000"

    def read(self, text: str, roster: Roster) -> int:
        return super().read(re.sub(r"(?i)(?<=[0-9])(?:[,. ]000| ?k)\b", "000", text), roster)


class Stall(Row, tab="Stalls", key=("player",)):
    """The licences that each player starts with. Leave the tab blank to have them dealt."""

    player: Player = column("Whose stall it is.")
    fruits: tuple[str, ...] = column("Two licences, which may be for the same fruit.", kind=ListOf(FRUIT))


class Price(Row, tab="Prices"):
    """What a player asks for one of their fruits. Each fruit that they hold needs a row."""

    stands_alone = True

    fruit: str = column("A fruit that the player holds when the round closes.", kind=FRUIT)
    price: int = column("The asking price. A fruit with no price is offered at 5000.", kind=Amount())

    def summary(self) -> str:
        return f"{self.fruit} at {self.price}"


class Change(Row, tab="Changes"):
    """A player uses their item to swap one licence for the rest of the match. Everyone is told at once."""

    stands_alone = True

    drop: str = column("The fruit of the licence that they give up.", kind=FRUIT)
    take: str = column("Another of the match's fruits.", kind=FRUIT)

    def summary(self) -> str:
        return f"change {self.drop} to {self.take}"


class Secret(Row, tab="Secrets"):
    """A player uses their item to hide one fruit's result in this round. Nobody is told who did."""

    stands_alone = True

    fruit: str = column("Any of the match's fruits.", kind=FRUIT)

    def summary(self) -> str:
        return f"hide {self.fruit}"


class Rulings(Row):
    item_price: int = column("How many garnets a Change or a Secret costs.", default=0)
