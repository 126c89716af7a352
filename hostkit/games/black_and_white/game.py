"""The rules of Black and White."""

from collections.abc import Iterator

from hostkit.kit import (
    Block,
    Duel,
    DuelRulings,
    Facts,
    Heading,
    Player,
    Row,
    Table,
    Whole,
    column,
    listing,
    require,
    turn,
)

TILES = range(9)
EXTRA_SETS = 3


class Tile(Row, tab="Tiles"):
    """The tile that a player puts down, face down."""

    tile: int = column("Its number.", kind=Whole.among(TILES))

    def summary(self) -> str:
        return f"tile {self.tile}"


def colour(tile: int) -> str:
    return "white" if tile % 2 else "black"


class BlackAndWhite(Duel[DuelRulings]):
    """Outplay your opponent's tile, knowing only its colour.

    You each have nine tiles, numbered 0 to 8. The even ones are black, and the odd ones are white.

    In each round the leader plays a tile, and then the other player does. Only the colours are announced. The higher
    tile wins the round, and its player leads the next. Equal tiles draw, and the leader stays. A tile is played once.

    You win as soon as you cannot be caught in what is left of the nine rounds. If the score is level after nine, you
    both get your tiles back for nine more. If it is still level after three such extra sets, a tiebreaker decides.

    Move only when it is your turn. A move is final. If you miss your turn, one of your tiles is drawn for you.
    """

    name = "black-and-white"
    title = "Black and White"
    credit = "It is a Death Match from The Genius (tvN)."
    rounds = range(1, len(TILES) * (1 + EXTRA_SETS) + 1)
    score_name = "Rounds won"
    public_facts = ("leader", "winner")

    def start(self) -> None:
        self.wins = dict.fromkeys(self.players, 0)
        self.hands: dict[Player, list[int]] = {player: [] for player in self.players}
        self.played: dict[int, dict[Player, int]] = {}

    def open_round(self) -> None:
        self.host.announce(f"Round {self.host.round}: {self.leader} leads.")
        if not self.hands[self.leader]:
            self.hands = {player: list(TILES) for player in self.players}
            self.host.announce("A set of nine rounds begins, and you both have all your tiles.")
        self.played[self.host.round] = {}
        self.host.give_turns(Tile, self.leader, self.other(self.leader))

    def drawn_tile(self, player: Player) -> Tile:
        draws = self.setup.draws(f"round {self.host.round}, seat {self.players.index(player)}")
        return Tile(tile=draws.choice(self.hands[player]))

    @turn(Tile, default=drawn_tile)
    def play(self, player: Player, row: Tile) -> None:
        require(row.tile in self.hands[player], f"Play one of your tiles: {listing(self.hands[player], 'or')}.")
        self.hands[player].remove(row.tile)
        self.played[self.host.round][player] = row.tile
        self.host.announce(f"{player} plays a {colour(row.tile)} tile.")
        self.host.tell(player, f"You played {row.tile}.", *self.describe_holdings(player))

    def close_round(self) -> Facts:
        tiles, leader = self.played[self.host.round], self.leader
        if winner := self.higher(tiles):
            self.wins[winner] += 1
            self.leader = winner
        self.host.announce(
            Heading(f"Round {self.host.round} results"),
            f"{winner} wins the round." if winner else "The round is drawn.",
            Table(("Player", "Tile", self.score_name), ((p, colour(tiles[p]), self.wins[p]) for p in self.players)),
        )
        rounds_left = len(self.hands[leader])
        if max(self.wins.values()) - min(self.wins.values()) > rounds_left:
            self.host.end_match()
        return {"leader": leader, "winner": winner, "tiles": tiles}

    def scores(self) -> dict[Player, int]:
        return self.wins

    def describe_holdings(self, player: Player) -> list[Block]:
        return [f"Your tiles: {listing(self.hands[player]) or 'none'}."]

    def disclose(self) -> Iterator[Block]:
        rows = ((round, *(tiles.get(p, "") for p in self.players)) for round, tiles in self.played.items())
        yield from (Heading("The tiles played"), Table(("Round", *self.players), rows))
