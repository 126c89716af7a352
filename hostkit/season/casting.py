"""What a season gives to its next match: the episode, the players and the rulings."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from hostkit.errors import UsageError
from hostkit.kit import Game, Player, listing
from hostkit.kit.rows import RowReading
from hostkit.kit.words import tidy
from hostkit.parsing.players import require_player
from hostkit.parsing.settings import setting_columns, setting_key
from hostkit.season.plan import full_roster
from hostkit.season.progress import SeasonProgress
from hostkit.season.tabs import TRANSFERS, Entrant, Fixture, Stage
from hostkit.storage.locations import as_written, located

_MAIN_WINNER, _DEATH_MATCH_WINNER = "main match winner", "death match winner"
_FIRST_LEADER = "first leader"
_TIME_ZONE = "time zone"
_INHERITED = (_TIME_ZONE, "schedule")


class TooSoon(Exception):
    """The season is not ready for this match. The message says why."""


class Casting(NamedTuple):
    episode: int
    players: list[Player]
    settings: dict[str, str]
    notes: list[str]
    """What is left for the host to fill in."""
    is_early: bool = False
    """Whether the episode before is still under way, so that the players are provisional."""


def cast(
    progress: SeasonProgress,
    game: type[Game[Any]],
    stage: Stage,
    given: Mapping[str, str],
    chosen: Sequence[str] | None,
) -> Casting:
    episode = _episode(progress, stage)
    is_early = stage != "death-match" and bool(progress.episodes) and not progress.episodes[-1].over
    players = progress.living[: game.most_players] if is_early and chosen is None else _players(progress, stage, chosen)
    _require_solvent(progress, players)
    settings = {"title": _title(progress, game, stage, episode), "stakes": "main match" if stage == "main" else "none"}
    settings |= {name: text for name, text in progress.plan.settings.reading().items() if name in _INHERITED}
    if stage == "death-match" and (main := progress.episodes[-1].main) and main.opponent in players:
        settings[_FIRST_LEADER] = str(main.opponent)
    notes = []
    unset = {name for name in setting_columns(game) if setting_key(name) not in map(setting_key, given)}
    if _TIME_ZONE in unset and _TIME_ZONE not in settings:
        notes.append(f'The match is in UTC, since the season has no "{_TIME_ZONE}". To use another, set it in both.')
    if not is_early:
        winners, ties = _winner_settings(progress, players, unset)
        settings, notes = settings | winners, notes + ties
    return Casting(episode, players, {k: v for k, v in settings.items() if k in unset} | dict(given), notes, is_early)


def final_cast(
    progress: SeasonProgress, fixture: Fixture, chosen: Sequence[str] | None, unset: Collection[str]
) -> Casting:
    """The players of a match that was prepared early, and the last winners among the settings that are `unset`."""
    if (last := progress.episodes[-1]).playing is not fixture:
        raise TooSoon(f"Episode {last.number} is not over. Finish it, with its Death Match, and then start this one.")
    roster = full_roster(progress.plan.entrants, progress.results)
    still_in = chosen and [name for name in chosen if roster.find(name) in progress.living]
    players = _players(progress, fixture.stage, still_in)
    _require_solvent(progress, players)
    return Casting(fixture.episode, players, *_winner_settings(progress, players, unset))


def expected_seats(progress: SeasonProgress, stage: Stage, chosen: Sequence[str] | None) -> int:
    """How many will play a match that is prepared early, if the episode under way eliminates one player."""
    if chosen:
        return len(chosen)
    return 2 if stage == "final" else max(len(progress.living) - 1, 2)


def seats(progress: SeasonProgress, players: Sequence[Player], season: str, match: str) -> Iterator[RowReading]:
    """The rows of the match's Players tab."""
    entrants = {entrant.player: entrant for entrant in progress.plan.entrants}
    for player in players:
        seat = entrants.get(player, Entrant(player=player)).reading() | {"Garnets": str(progress.garnets[player])}
        yield seat | ({"Sheet": as_written(located(seat["Sheet"], season), match)} if "Sheet" in seat else {})


def _require_solvent(progress: SeasonProgress, players: Sequence[Player]) -> None:
    if broke := [player for player in players if progress.garnets[player] < 0]:
        raise TooSoon(f"{listing(broke)} would start below 0 garnets. Make that up from the Bank in {TRANSFERS.name}.")


def _winner_settings(
    progress: SeasonProgress, players: Sequence[Player], unset: Collection[str]
) -> tuple[dict[str, str], list[str]]:
    """The unset rulings that name the last winners, and a note for each that a shared win leaves to the host."""
    settings: dict[str, str] = {}
    notes = []
    for name, winners in _last_winners(progress):
        seated = [player for player in winners if player in players and name in unset]
        if len(seated) == 1:
            settings[name] = seated[0]
        elif seated:
            notes.append(f'{listing(seated)} shared the last win. Pick one as the "{name}" in the Match tab.')
    return settings, notes


def _episode(progress: SeasonProgress, stage: Stage) -> int:
    last = progress.episodes[-1] if progress.episodes else None
    if progress.champion:
        raise TooSoon("The season has its champion.")
    if stage == "death-match":
        if last is None or last.survivor or last.stage("final") or (last.duel and last.over):
            raise TooSoon("No Death Match is due.")
        if last.playing and progress.results[last.playing.match].awaits_cast:
            raise TooSoon(f"No Death Match is due, since episode {last.number} has not started.")
        if last.playing:
            raise TooSoon(f"{last.playing.match} is not over.")
        return last.number
    if last is None:
        return 1
    if last.playing and last.playing.stage == "final":
        raise TooSoon(f"Episode {last.number} is not over.")
    if ahead := [fixture for fixture in progress.plan.fixtures if fixture.episode > last.number]:
        raise TooSoon(f"Episode {last.number} is not over, and {ahead[0].match} is prepared to follow it.")
    if last.playing and progress.results[last.playing.match].awaits_cast:
        raise TooSoon(f"Episode {last.number} has not started.")
    if last.stage("final") and stage == "main":
        raise TooSoon("The season has reached its final.")
    return last.number + (not last.stage("final"))


def _players(progress: SeasonProgress, stage: Stage, chosen: Sequence[str] | None) -> list[Player]:
    duel = list(progress.episodes[-1].duel) if stage == "death-match" else []
    if chosen is None:
        if stage == "death-match" and not duel:
            raise UsageError("The main match named no pair for a Death Match. Name the two.", arguments=("players",))
        if stage == "final" and len(progress.living) != 2:
            raise UsageError(
                f"A final is for the last two, and {len(progress.living)} remain. Name them.", arguments=("players",)
            )
        return duel or progress.living
    roster, players = full_roster(progress.plan.entrants, progress.results), []
    for name in filter(None, map(tidy, chosen)):
        if (player := require_player(name, roster)) not in progress.living:
            raise UsageError(f"{player} is out of the season. The players: {listing(progress.living)}.")
        players.append(player)
    if stage == "death-match" and (len(players) != 2 or set(players) != set(duel or players)):
        raise UsageError(
            f"This Death Match is between {listing(duel) or 'two players'}. Name those.", arguments=("players",)
        )
    return players


def _title(progress: SeasonProgress, game: type[Game[Any]], stage: Stage, episode: int) -> str:
    if stage == "final":
        played = sum(fixture.stage == "final" for fixture in progress.plan.fixtures)
        return f"Final, game {played + 1}: {game.title}"
    return f"{'Main' if stage == 'main' else 'Death'} Match {episode}: {game.title}"


def _last_winners(progress: SeasonProgress) -> Iterator[tuple[str, Sequence[Player]]]:
    """The winners of the last episode that had a main match, by the rulings that ask for them."""
    for episode in reversed(progress.episodes):
        if episode.main:
            yield _MAIN_WINNER, episode.main.winners
            yield _DEATH_MATCH_WINNER, [episode.survivor] if episode.survivor else []
            return
