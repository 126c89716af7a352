"""Making a match, on its own or as the next of a season."""

from collections.abc import Mapping, Sequence

from hostkit.books import Insist
from hostkit.creation import Made, new_match
from hostkit.errors import UsageError


def make_match(
    game: str,
    book: str,
    players: Sequence[str] | None,
    seed: str | None,
    settings: Mapping[str, str],
    season: str | None,
    stage: str | None,
    insist: Insist,
) -> Made:
    settings = {**settings, **({"seed": seed} if seed else {})}
    if season is not None:
        from hostkit.season import new_episode

        return new_episode(game, book, season, stage or "main", settings, players, insist)
    if stage is not None:
        raise UsageError("Only a season has stages. Add --season, or leave out --stage.")
    if players is None:
        raise UsageError('Say who is playing, with --players "Ann,Bo,Cy" or with --season.')
    return new_match(game, book, players, settings, allow_link_sharing=insist.allow_link_sharing)
