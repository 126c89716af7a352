"""How players of Black and White name their tiles."""

from collections.abc import Iterable

from hostkit.games.black_and_white.game import BlackAndWhite, Tile
from hostkit.kit import Player
from hostkit.kit.phrases import Cells, Phrase, Phrasebook, Said, Unclear


def _ask_for_the_number(said: Said) -> Iterable[Cells]:
    raise Unclear("Name the tile by its number.")


def _example(game: BlackAndWhite, player: Player) -> str | None:
    return next((f"play {tile}" for tile in game.hands[player]), None)


TILES = Phrasebook(
    Tile,
    (
        Phrase("[my | a | an | the] [number | #] {tile} [tile]"),
        Phrase("[my | a] (highest | lowest | black | white)", _ask_for_the_number),
    ),
    example="play 4",
    own_example=_example,
    cue="play | put down | lead [with] | answer with | use | go with | <choose>",
)

PHRASEBOOKS = (TILES,)
