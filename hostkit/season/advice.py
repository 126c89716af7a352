"""What the host of a season should do next, a step to a line."""

from collections.abc import Iterator

from hostkit.kit import counted, listing
from hostkit.render.advice import audiences, command, then_save
from hostkit.season.episode import Episode
from hostkit.season.progress import SeasonProgress
from hostkit.season.run import Run
from hostkit.season.tabs import EPISODES, PLAYERS, SEASON
from hostkit.storage.locations import located


def before_start(book: str) -> str:
    return (
        f"Look over {PLAYERS.name} and {SEASON.name}{then_save(book)}.\n"
        f"{_new(book, 'episode-1.xlsx')} starts the season. `hostkit games` lists the games."
    )


def after_run(run: Run, book: str) -> str:
    return "\n".join([*send_messages(run, book), next_steps(run, book)])


def after_check(run: Run, book: str) -> str:
    """For `check`, whose run is a sync that is not written."""
    sync = [f"{command('sync', book)} takes in what is new, and writes the messages."]
    return "\n".join([*(sync if run.said else ()), next_steps(run, book)])


def send_messages(run: Run, book: str) -> Iterator[str]:
    if run.said:
        yield f"Send the season's new messages: {audiences(said.to for said in run.said)}."
        yield f"{command('show', book, '--latest')} prints the public ones, and with `--to NAME` a player's."


def next_steps(run: Run, book: str) -> str:
    sync = command("sync", book)
    if run.refused:
        amend = command("sync", book, "--amend")
        return (
            "Nothing was written, since this would change what has been published.\n"
            f"To accept the edit, run {amend}, which writes a correction for each audience.\n"
            "To let what was published stand, put the cells back as they were."
        )
    if run.stopped or run.progress is None:
        cells = counted(sum(problem.kind == "unreadable" for problem in run.problems), "unreadable cell")
        return f"Fix the {cells}{then_save(book)}, and run {sync}."
    mend = "A match began with garnets that are not the season's. Mend that first, as the warning says."
    return "\n".join([*([mend] if run.progress.mismatched else ()), *_play_on(run.progress, book)])


def _play_on(progress: SeasonProgress, book: str) -> Iterator[str]:
    if not progress.episodes:
        yield before_start(book)
        return
    episode, sync = progress.episodes[-1], command("sync", book)
    crown = f'type the "champion" into {SEASON.name}{then_save(book)}, and run {sync}'
    if progress.champion:
        yield f"The season is over. Post Standings and Chart, or use {command('export', book)}."
    elif episode.playing and not (episode.over and episode.playing.stage == "death-match"):
        match = located(episode.playing.match, book)
        yield f"Play {match} to its end, decisions included: {command('check', match)} says what it waits for."
        yield f"Then run {sync}."
    elif episode.awaits_death_match:
        yield from _death_match(episode, book)
    elif games := len(episode.stage("final")):
        yield f"If the final is decided, {crown}."
        yield f"For another game of it, run {_new(book, f'final-{games + 1}.xlsx', '--stage', 'final')}."
    elif len(progress.living) == 2:
        start = _new(book, "final-1.xlsx", "--stage", "final")
        yield f"{listing(progress.living)} are in the final. {start} starts it."
        yield f"Or play it elsewhere, {crown}."
    elif len(progress.living) < 2:
        yield f"No match is left to play, so {crown}."
    else:
        start = _new(book, f"episode-{episode.number + 1}.xlsx")
        yield f"{len(progress.living)} players remain. {start} starts episode {episode.number + 1}."


def _death_match(episode: Episode, book: str) -> Iterator[str]:
    played = len(episode.stage("death-match"))
    name = f"death-match-{episode.number}{f'-{played + 1}' * bool(played)}.xlsx"
    yield f"{listing(episode.duel)} {'have tied' if played else 'play'} the Death Match of episode {episode.number}."
    yield f"Type its winner into {EPISODES.name}{then_save(book)}, and run {command('sync', book)}."
    yield f"Or, to host it with hostkit, run {_new(book, name, '--stage', 'death-match')}."


def _new(book: str, match: str, *flags: str) -> str:
    return command("new", "GAME", located(match, book), "--season", book, *flags)
