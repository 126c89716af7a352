"""How players of Black and White name their tiles."""

from hostkit.games.black_and_white.game import Tile
from hostkit.kit.phrases import Phrase, Phrasebook

TILES = Phrasebook(
    Tile,
    (Phrase("[my | a | an] [number | #] {tile} [tile]"),),
    example="play 4",
    cue="play | put down | lead [with] | answer with | use | go with | <choose>",
)

PHRASEBOOKS = (TILES,)
