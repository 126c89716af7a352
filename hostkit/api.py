"""The library's functions, which `hostkit/__init__.py` makes public."""

import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from hostkit.errors import UsageError
from hostkit.report import Report, Verdict

if TYPE_CHECKING:
    from hostkit.authoring.playtest.simulation import Simulation
    from hostkit.authoring.scaffold import Scaffold
    from hostkit.kit import Block
    from hostkit.match.discord_bot import DiscordBot
    from hostkit.match.match import Match
    from hostkit.match.signing_in import SignInStatus
    from hostkit.render.state.games import GameDetails
    from hostkit.season import Season

# Each function imports what it needs when it is called, so that `hostkit --help` loads no spreadsheet library.


def open(book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False) -> "Match":
    """The match in an xlsx file or a Google sheet.

    `ignore_lock` writes even if Excel or LibreOffice seems to have the file open, and `allow_link_sharing` even if
    anyone with its link can open the sheet.
    """
    from hostkit.match.match import Match

    return Match(book, ignore_lock=ignore_lock, allow_link_sharing=allow_link_sharing)


def new(
    game: str,
    book: str | os.PathLike[str],
    *,
    players: Iterable[str] | None = None,
    seed: str | None = None,
    settings: Mapping[str, str] | None = None,
    season: str | os.PathLike[str] | None = None,
    stage: Literal["main", "death-match", "final"] | None = None,
    like: str | os.PathLike[str] | None = None,
    ignore_lock: bool = False,
    allow_link_sharing: bool = False,
) -> "Match":
    """Make a match workbook and deal its setup, for `players` or as the next of a `season`. It never overwrites.

    A `custom` match that is `like` another takes its rules, rulings, columns and formulas, and nothing that was played.
    """
    from hostkit.match.creation import new_match
    from hostkit.match.designs import read_design
    from hostkit.storage import WriteOptions

    names = None if players is None else list(players)
    settings = {**(settings or {}), **({"seed": seed} if seed else {})}
    design = None if like is None else read_design(os.fspath(like))
    if season is not None:
        from hostkit.season import new_episode

        options = WriteOptions(ignore_lock, allow_link_sharing)
        location, report = new_episode(game, book, season, stage or "main", settings, names, options, design)
    elif stage is not None:
        raise UsageError("Only a season has stages. Name one, or leave out the stage.", arguments=("season", "stage"))
    elif names is None:
        raise UsageError("Say who is playing, or name the season.", arguments=("players", "season"))
    else:
        location, report = new_match(game, book, names, settings, allow_link_sharing=allow_link_sharing, design=design)
    match = open(location, allow_link_sharing=allow_link_sharing)
    match.created = report
    return match


def try_design(
    book: str | os.PathLike[str], practice: str | os.PathLike[str] | None = None, *, allow_link_sharing: bool = False
) -> "Match":
    """Make a practice copy of a `custom` match, with a random move for each player and round. `book` is only read.

    By default the copy is a new file beside it.
    """
    from hostkit.match.designs import new_practice

    target = None if practice is None else os.fspath(practice)
    location, report = new_practice(os.fspath(book), target, allow_link_sharing)
    match = open(location, allow_link_sharing=allow_link_sharing)
    match.created = report
    return match


def open_any(
    book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False
) -> "Match | Season":
    """Read a workbook, and return the match or the season that it is. The options are those of `open`."""
    from hostkit.match.ownership import is_season
    from hostkit.storage import WriteOptions, open_book

    opener = open_season if is_season(open_book(os.fspath(book), WriteOptions())) else open
    return opener(book, ignore_lock=ignore_lock, allow_link_sharing=allow_link_sharing)


def open_season(
    book: str | os.PathLike[str], *, ignore_lock: bool = False, allow_link_sharing: bool = False
) -> "Season":
    """The season in an xlsx file or a Google sheet. The options are those of `open`."""
    from hostkit.season import Season

    return Season(book, ignore_lock=ignore_lock, allow_link_sharing=allow_link_sharing)


def new_season(
    book: str | os.PathLike[str],
    *,
    players: Iterable[str],
    garnets: int = 0,
    settings: Mapping[str, str] | None = None,
    allow_link_sharing: bool = False,
) -> "Season":
    """Make a season workbook, in which everyone starts with so many garnets. It never overwrites.

    `settings` are those of its Season tab, such as `time zone` and `schedule`.
    """
    from hostkit import season
    from hostkit.storage import WriteOptions

    location, report = season.new_season(
        book, players, garnets, WriteOptions(allow_link_sharing=allow_link_sharing), settings
    )
    made = open_season(location, allow_link_sharing=allow_link_sharing)
    made.created = report
    return made


def copy(source: str | os.PathLike[str], target: str | os.PathLike[str], *, allow_link_sharing: bool = False) -> Report:
    """Copy a match to a new xlsx file or a blank Google sheet."""
    from hostkit.match.copying import copy_match
    from hostkit.storage import WriteOptions

    return copy_match(source, target, WriteOptions(allow_link_sharing=allow_link_sharing))


def save_pictures(
    book: str | os.PathLike[str], folder: str | os.PathLike[str], *, to: str | None = None, round: int | None = None
) -> list[Path]:
    """Save the pictures of a match's or a season's public messages, or of one player's, and return their paths."""
    from hostkit.match.album import save_album

    return save_album(open_any(book)._pictures(to, round), Path(folder))


def format_blocks(blocks: "Iterable[Block]", format: Literal["text", "discord", "bbcode"] = "text") -> list[str]:
    """Blocks, such as those of a batch of messages, as text to paste. Only Discord may need several parts."""
    from hostkit.render.text.pasting import text_parts

    return text_parts(blocks, format)


def verify(file: str | os.PathLike[str], *, commitment: str | None = None) -> Verdict:
    """Check a match's audit file, and with `commitment` that it is the one that the opening post promised."""
    from hostkit.match.fairness.verify import verify_file

    return verify_file(Path(file), commitment)


def demo(folder: str | os.PathLike[str] = "hostkit-demo", *, play: bool = True) -> Path:
    """Play an example match in a new workbook in this folder, and return the workbook's path.

    Without `play` the match is only started, with its moves typed in, for the host to practise on.
    """
    from hostkit.match.examples import play_demo

    return play_demo(Path(folder), play)


def list_games() -> list[str]:
    """The names of the games."""
    from hostkit.games import game_names

    return game_names()


def load_game(file: str | os.PathLike[str]) -> str:
    """Run a Python file, so that this process can play the game in it. Return the game's name."""
    from hostkit.games import load_game_file

    # The files beside it are read later, perhaps from another working folder.
    return load_game_file(Path(file).absolute()).name


def describe_game(game: str) -> str:
    """A game's rules, tabs and rulings, as plain text."""
    from hostkit.match.creation import require_game
    from hostkit.render.text.plain import plain_text
    from hostkit.render.text.reference import game_reference

    return plain_text(game_reference(require_game(game)))


def game_details(game: str) -> "GameDetails":
    """What `describe_game` says, as data."""
    from hostkit.games import find_game
    from hostkit.parsing.settings import unknown_game
    from hostkit.render.state.games import details_of

    if (found := find_game(game)) is None:
        raise UsageError(unknown_game(game))
    return details_of(found)


def game_fault(error: BaseException) -> str | None:
    """The file, line and error, if this unexpected error came from someone else's game, and otherwise None."""
    from hostkit.games.loading import fault_in_game

    return fault_in_game(error)


def scaffold(name: str, folder: str | os.PathLike[str] = ".") -> "Scaffold":
    """Write a working game and its test, to make your own from. It never overwrites."""
    from hostkit.authoring.scaffold import scaffold

    return scaffold(name, Path(folder))


def simulate(
    game: str,
    *,
    matches: int = 1000,
    players: int | None = None,
    garnets: int = 10,
    rulings: Mapping[str, str] | None = None,
    bots: Iterable[str | os.PathLike[str]] = (),
    seed: str = "1",
    on_progress: Callable[[int], object] | None = None,
) -> "Simulation":
    """Playtest a game with random players, and `bots` in the first seats. `on_progress` is told how many are done.

    It starts processes, so a script must call it under `if __name__ == "__main__":`.
    """
    from hostkit.authoring.playtest.plan import Plan, source_file
    from hostkit.authoring.playtest.simulation import run_simulation

    if matches < 1:
        raise UsageError("A playtest needs at least one match.")
    plan = Plan(game, source_file(game), players, garnets, tuple((rulings or {}).items()), tuple(map(Path, bots)), seed)
    return run_simulation(plan, matches, on_progress)


def sign_in_status() -> "SignInStatus":
    """Whether this computer has a Google sign-in, and the steps to get one. It does not ask Google."""
    from hostkit.match import signing_in

    return signing_in.status()


def sign_in(
    file: str | os.PathLike[str] | bytes | None = None, *, on_link: Callable[[str], object] | None = None
) -> "SignInStatus":
    """Sign in to Google with a downloaded file or its contents, or without one renew the sign-in.

    For an OAuth client this opens Google's page, gives its link to `on_link`, and waits up to ten minutes for consent.
    """
    from hostkit.match import signing_in

    return signing_in.sign_in(file if file is None or isinstance(file, bytes) else Path(file), on_link)


def discord_bot() -> "DiscordBot":
    """This computer's Discord bot as Discord has it now, or one with no name and the steps to get one."""
    from hostkit.match import discord_bot

    return discord_bot.status()


def discord_sign_in(token: str | None = None) -> "DiscordBot":
    """Check a bot's token and keep it in the user's config, or without one use the token that is there.

    It also turns on the two intents that the bot needs: Server Members and Message Content.
    """
    from hostkit.match import discord_bot

    return discord_bot.sign_in(token)
