"""Round 11: which houses stand, and what they score."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from hostkit.games.triangular_trade.goods import Resource
from hostkit.games.triangular_trade.rulings import Rulings
from hostkit.games.triangular_trade.sketches import Built, estates
from hostkit.games.triangular_trade.surds import Surd
from hostkit.games.triangular_trade.tabs import House, Verdict
from hostkit.games.triangular_trade.world import World
from hostkit.kit import Block, Figure, Heading, Player, Setup, Stop, Table, fold, listing, require

_MOST_RESOURCES = 5


@cache
def built_in_words() -> frozenset[str]:
    """Folded. They come from SCOWL, whose notice is in words-licence.txt."""
    return frozenset(files(__package__).joinpath("words.txt").read_text(encoding="ascii").casefold().split())


def score(lengths: Sequence[int]) -> Surd:
    """A triangle's area divided by its perimeter, by Heron's formula."""
    perimeter = sum(lengths)
    return Surd.root([perimeter, *(perimeter - 2 * length for length in lengths)], over=4 * perimeter)


def shown(score: Surd) -> Figure:
    return Figure(f"{float(score):.4f}")


class Houses:
    def __init__(self, world: World, setup: Setup[Rulings]) -> None:
        self._world = world
        self._verdicts = {fold(row.word): row.valid for row in setup.rows(Verdict)}
        self._used: dict[Player, Counter[Resource]] = {player: Counter() for player in world.players}
        self._undecided: list[House] = []
        self.built: dict[Player, list[House]] = {player: [] for player in world.players}
        self.scores = dict.fromkeys(world.players, Surd())

    def could_build(self, player: Player) -> bool:
        """Whether a player holds a resource for each of three sides."""
        return len(self._world.holdings[player].resources) >= 3

    def build(self, player: Player, house: House) -> None:
        """Take a player's next house. One that is refused, or waits for a verdict on its word, uses nothing."""
        resources = Counter(resource for side in house.sides for resource in side)
        _require_shape(house, resources.total())
        self._require_unused(player, resources)
        word = fold(house.word)
        letters = [side[0].letter for side in house.sides]
        require(sorted(word) == sorted(map(fold, letters)), f"The word must be made of {listing(letters)}.")
        if word not in self._verdicts and word not in built_in_words():
            self._undecided.append(house)
            return
        require(self._verdicts.get(word, True), f"{word.upper()} does not count as a word.")
        self._used[player] += resources
        self.built[player].append(house)
        self.scores[player] += score(house.lengths)

    def require_verdicts(self) -> None:
        """Hold the close while any house's word is in neither list, and warn its builder in their receipt."""
        for house in self._undecided:
            warning = f"{house.word.upper()} is not in the word list, so this house counts only if the host allows it."
            self._world.host.note(house, warning)
        if words := sorted({fold(house.word).upper() for house in self._undecided}):
            rows = "a row for it" if len(words) == 1 else "a row for each"
            text = f"The built-in word list lacks {listing(words)}. In Words, add {rows}, with yes or no under Valid."
            raise Stop(text, self._undecided[0])

    def reveal(self) -> Iterator[Block]:
        built = {
            player: [Built(fold(house.word).upper(), house.lengths, shown(score(house.lengths))) for house in houses]
            for player, houses in self.built.items()
        }
        rows = [(player, house.word, house.sides, house.score) for player in built for house in built[player]]
        yield Heading("The houses")
        yield from estates(built)
        yield Table(("Player", "House", "Sides", "Score"), rows) if rows else "Nobody built a house."

    def _require_unused(self, player: Player, resources: Counter[Resource]) -> None:
        held = Counter(self._world.holdings[player].resources)
        lacking = resources - held
        require(not lacking, f"You are short of {listing(lacking.elements())}.")
        spent = resources + self._used[player] - held
        require(not spent, f"An earlier house of yours has used {listing(spent)}.")


def _require_shape(house: House, resources: int) -> None:
    require(len(house.sides) == 3, "A house needs exactly three sides.")
    require(all(len({each.letter for each in side}) == 1 for side in house.sides), "A side must be all of one letter.")
    require(resources <= _MOST_RESOURCES, f"A house may use {_MOST_RESOURCES} resources at most.")
    *others, longest = sorted(house.lengths)
    require(longest < sum(others), f"The longest side, {longest}, must be shorter than the other two together.")
