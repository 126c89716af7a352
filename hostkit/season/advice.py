"""What the host of a season should do next, a step to a line."""

from collections.abc import Iterator

from hostkit.kit import counted, listing
from hostkit.render.advice import accept_or_put_back, audiences, then_save
from hostkit.season.episode import Episode
from hostkit.season.progress import SeasonProgress
from hostkit.season.run import SeasonRun
from hostkit.season.tabs import EPISODES, PLAYERS, SEASON
from hostkit.steps import Advice, advise
from hostkit.storage.locations import located


def before_start(book: str) -> Advice:
    return Advice(
        f"Look over {PLAYERS.name} and {SEASON.name}{then_save(book)}.",
        _new("Start the season by making its first match.", book, "episode-1.xlsx"),
        advise("To choose a game, see the list of games.", "list_games"),
    )


def after_run(run: SeasonRun, book: str) -> Advice:
    return Advice(*send_messages(run, book), next_steps(run, book))


def after_check(run: SeasonRun, book: str) -> Advice:
    """The next steps after `check`, whose run is a sync that is not written."""
    sync = advise("Sync to take in what is new, and write the messages.", "sync", book)
    return Advice(sync if run.said else "", next_steps(run, book))


def send_messages(run: SeasonRun, book: str) -> Iterator[str]:
    links = run.journal.connection.links if run.journal.connection else {}
    if any(said.to in links for said in run.said):
        yield advise("When you are happy with the season's new messages, post them to Discord.", "post", book)
    if by_hand := [said.to for said in run.said if said.to not in links]:
        yield f"Send the season's new messages: {audiences(by_hand)}."
        yield advise("Copy them from the top of their tabs, or from the outbox.", "outbox", book)


def next_steps(run: SeasonRun, book: str) -> Advice:
    if run.refused:
        return Advice("Nothing was written, since this would change what has been published.", accept_or_put_back(book))
    if run.stopped or run.progress is None:
        cells = counted(sum(problem.kind == "unreadable" for problem in run.problems), "unreadable cell")
        return advise(f"Fix the {cells}{then_save(book)}, and sync.", "sync", book)
    mismatched = dict.fromkeys(located(fixture.match, book) for fixture in run.progress.mismatched)
    mend = "A match began with garnets that are not the season's. Mend that first, as the warning says."
    amend = (
        advise(f"If you correct the garnets in {match} after its start, amend that match.", "sync", match, amend=True)
        for match in mismatched
    )
    return Advice(mend if mismatched else "", *_play_on(run.progress, book), *amend)


def _play_on(progress: SeasonProgress, book: str) -> Iterator[str]:
    if not progress.episodes:
        yield before_start(book)
        return
    episode = progress.episodes[-1]
    if progress.champion:
        yield advise("The season is over. Post Standings and Chart, or export them.", "export", book, format="html")
    elif episode.playing and not (episode.over and episode.playing.stage == "death-match"):
        match = located(episode.playing.match, book)
        yield advise(f"Play {match} to its end, decisions included. Check it to see what it waits for.", "check", match)
        yield advise("Then sync the season.", "sync", book)
    elif episode.awaits_death_match:
        yield from _death_match(episode, book)
    elif games := len(episode.stage("final")):
        yield from _crown("If the final is decided,", book)
        yield _new("Or make another game of it.", book, f"final-{games + 1}.xlsx", stage="final")
    elif len(progress.living) == 2:
        finalists = listing(progress.living)
        yield _new(f"{finalists} are in the final. Make its match.", book, "final-1.xlsx", stage="final")
        yield from _crown("Or play it elsewhere, and", book)
    elif len(progress.living) < 2:
        yield from _crown("No match is left to play, so", book)
    else:
        number = episode.number + 1
        text = f"{len(progress.living)} players remain. Make the match of episode {number}."
        yield _new(text, book, f"episode-{number}.xlsx")


def _crown(lead: str, book: str) -> Iterator[str]:
    yield advise(f"{lead} name the champion.", "decide", book, question="champion", answer=None)
    yield advise(f'Or type the "champion" into {SEASON.name}{then_save(book)}, and sync.', "sync", book)


def _death_match(episode: Episode, book: str) -> Iterator[str]:
    played = len(episode.stage("death-match"))
    name = f"death-match-{episode.number}{f'-{played + 1}' if played else ''}.xlsx"
    yield f"{listing(episode.duel)} {'have tied' if played else 'play'} the Death Match of episode {episode.number}."
    yield advise("Enter its winner as the decision.", "decide", book, question="death match winner", answer=None)
    yield advise(f"Or type the winner into {EPISODES.name}{then_save(book)}, and sync.", "sync", book)
    yield _new("To host it with hostkit, make its match.", book, name, stage="death-match")


def _new(text: str, season: str, match: str, **arguments: str) -> Advice:
    return advise(text, "new", game=None, book=located(match, season), season=season, **arguments)
