"""What the host should do next, a step to a line."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from hostkit.engine.delivery import held_messages
from hostkit.engine.posts import Audience, unsent, wrongly_posted
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replay.wording import show_time
from hostkit.engine.run import Obstacle, Run
from hostkit.kit import Player, counted, listing
from hostkit.parsing.standard import DECISIONS

RENAME_TABS = "Nothing was written. Rename your own tabs that are listed, and run the command again."


def command(verb: str, book: str, *flags: str) -> str:
    return f"`hostkit {verb}{_typed(book, *flags)}`"


def with_flags(step: str, verb: str, book: str, *flags: str, bare_only: bool = False) -> str:
    """Add flags wherever a step advises this command, or only where it gives it none of its own."""
    advised = re.escape(command(verb, book).removesuffix("`")) + ("" if bare_only else "[^`]*")
    return re.sub(f"{advised}(?=`)", lambda found: found[0] + _typed(*flags), step)


def _typed(*words: str) -> str:
    """Double quotes work in every shell, those of Windows included."""
    return "".join(f" {word}" if re.fullmatch(r"[\w./\\:=-]+", word) else f' "{word}"' for word in words)


def then_save(book: str) -> str:
    """The end of a step. A Google sheet saves itself, and may stay open."""
    return "" if "://" in book else ", then save and close the workbook"


def audiences(recipients: Iterable[str | None]) -> str:
    """Such as `Public, and the DMs of Ann and Bo`."""
    everyone = set(recipients)
    players = sorted(filter(None, everyone), key=str.casefold)
    dms = f"the DM{'s' * (len(players) > 1)} of {listing(players)}"
    return ", and ".join(["Public"] * (None in everyone) + [dms] * bool(players))


def before_start(book: str) -> str:
    return (
        f"Fill in Players, look over Match and the setup tabs{then_save(book)}.\n"
        f"{command('start', book)} deals any setup that is blank, and writes the opening post."
    )


def after_new(book: str, *, sound: bool, has_garnets: bool) -> str:
    look = "Look" if has_garnets else "Give the players their garnets in Players, look"
    return (
        ("" if sound else "Fill in the cells listed in Problems.\n")
        + f"{look} over the rulings in Match{then_save(book)}.\n"
        + f"{command('start', book)} writes the opening post."
    )


def on_host_tab(run: Run, book: str, hooked: Collection[Audience] = ()) -> str:
    return "\n".join(_steps(run, book, hooked))


def no_webhooks(book: str) -> str:
    return f"This computer has no Discord webhook for the match. {command('webhooks', book)} shows how to add one."


def webhooks_elsewhere(book: str, original: str) -> str:
    return (
        f"This match posts to Discord from {original}, and a copy posts nothing. If the match has moved here, "
        f"run {command('webhooks', book, '--from', original)}."
    )


def nowhere_to_post(book: str, original: str | None) -> str:
    if original:
        return webhooks_elsewhere(book, original)
    return f"There is nowhere to post. {no_webhooks(book)} {command('handout', book)} makes a sheet for each player."


def carry_on_posting(book: str) -> str:
    return f"Run {command('post', book)} to carry on. It repeats nothing, and asks about any message that is in doubt."


def after_handout(made: Mapping[Player, str], book: str) -> str:
    share = ["Give each player their own sheet, and nobody else's:", *(f"{p}: {where}" for p, where in made.items())]
    collect = f"{command('sync', book)} collects what they send, and {command('watch', book)} keeps doing so."
    return "\n".join([*(share if made else ["Every player has a sheet already."]), collect])


def after_run(run: Run, book: str, hooked: Collection[Audience] = ()) -> str:
    """`hooked` are the audiences that have a Discord webhook."""
    steps = list(_steps(run, book, hooked))
    sheets = run.sheet_owners()
    if by_hand := [said.to for said in run.said if said.to not in (*sheets, *hooked)]:
        steps[:0] = [
            f"Send the new messages: {audiences(by_hand)}.",
            f"They are on top of their tabs, and {command('outbox', book)} makes a page to copy them from.",
        ]
    posted = wrongly_posted(run.journal, hooked)
    if others := [said.to for said in run.withdrawn if said not in posted]:
        steps.insert(0, f"If you had sent any of these by hand, say that they are void: {audiences(others)}.")
    return "\n".join(steps)


def after_check(run: Run, book: str, hooked: Collection[Audience] = ()) -> str:
    """For `check`, whose run is a sync that is not written."""
    if run.obstacle is None and not run.was_started:
        return f"The setup is sound. {command('start', book)} writes the opening post."
    sync = [f"{command('sync', book)} takes in what is new, and writes the replies."]
    return "\n".join([*(sync if run.said and not run.obstacle else ()), *_steps(run, book, hooked)])


def _steps(run: Run, book: str, hooked: Collection[Audience]) -> Iterator[str]:
    if run.obstacle is Obstacle.NOTHING_TO_UNDO:
        yield "No round has been resolved, so there is nothing to undo."
    if run.obstacle is Obstacle.UNREADABLE:
        cells = counted(sum(problem.kind != "warning" for problem in run.inputs.problems), "cell")
        yield f"See to the {cells} listed{then_save(book)}, and run {command(run.command, book)} again."
    elif run.obstacle is Obstacle.HISTORY:
        yield "Nothing was written, since this would change what has been published."
        yield from _ways_on(run, book)
        if run.command == "resolve":
            yield f"Then run {command('resolve', book)} again."
    elif run.replay is None:
        yield before_start(book)
    else:
        yield from _to_post(run, book, hooked)
        yield from _play_on(run, run.replay, run.trial, book) if run.trial else [_wrap_up(run.replay, book)]


def _to_post(run: Run, book: str, hooked: Collection[Audience]) -> Iterator[str]:
    post = command("post", book)
    if void := wrongly_posted(run.journal, hooked):
        yield f"Discord has messages that were taken back: {audiences(s.to for s in void)}. {post} calls them void."
    if held_messages(run.journal, run.inputs.game, run.sheet_owners()):
        also = " and to Discord" * bool(unsent(run.journal, hooked))
        yield f"When you are happy with the results, {post} releases them to the players' sheets{also}."
    elif unsent(run.journal, hooked):
        yield f"When you are happy with the new messages, {post} sends them to Discord."


def _ways_on(run: Run, book: str) -> Iterator[str]:
    if run.stop:
        yield "Put the cells back as they were, or supply what the round lacks."
        return
    yield f"To accept the edit, run {command('sync', book, '--amend')}, which writes a correction for each audience."
    yield "To let what was published stand, put the cells back as they were."


def _play_on(run: Run, replay: Replay, trial: Trial, book: str) -> Iterator[str]:
    round, resolve, sync = replay.round, command("resolve", book), command("sync", book)
    deadlines = filter(None, (replay.script.deadline(round, player) for player in (None, *trial.missing)))
    until = f" The deadline is {show_time(last)}." if (last := max(deadlines, default=None)) else ""
    due = sum(1 for _ in run.intake.due(replay))
    force = command("resolve", book, "--through", str(round), "--allow-missing")

    if unread := [run.unread[player] for player in trial.missing if player in run.unread]:
        yield f"{listing(unread)} could not be read. See to the warnings, or try again if it was being saved."
    if run.withdrawn:
        if replay.script.answers:
            yield f"{DECISIONS.name} still holds its answers. Clear any that a new result would leave to someone else."
        yield f"Put the rows of round {round} right{then_save(book)}, and run {resolve}."
    elif run.obstacle in (Obstacle.NOBODY_SUBMITTED, Obstacle.DEADLINE_AHEAD):
        why = f"{listing(trial.missing)} may still submit"
        if run.obstacle is Obstacle.NOBODY_SUBMITTED or not trial.sent:
            why = "only bots have submitted" if trial.sent else "nobody has submitted"
        regardless = f" To close the round regardless, run {force}." * trial.defaults_exist
        yield f"Round {round} stays open, since {why}.{until}"
        yield f"Type in their rows and run {resolve}.{regardless}"
    elif due:
        yield f"Round {round} has {counted(due, 'new row')}. {sync} writes the replies, and {resolve} closes it."
    elif trial.stop:
        yield f"Round {round} cannot close yet. {trial.stop.text} Then run {resolve}."
    elif trial.sent and not trial.missing:
        yield f"Nobody is missing.{until} {resolve} closes round {round}."
    elif not trial.sent and not unread and run.obstacle is None:
        tabs = listing(tab.name for tab in run.inputs.game.tabs() if tab.played_in(round))
        yield f"Type the rows of round {round} into {tabs} as they come{then_save(book)}.{until}"
        yield f"{sync} writes the replies, and {resolve} closes the round."
    else:
        step = "Then run" if trial.missing.keys() <= run.unread.keys() else "Type in their rows, and run"
        yield f"Round {round} is waiting for {listing(trial.missing)}.{until} {step} {resolve}."
        for line in run.intake.waiting:
            if any(tab.name == line.tab.name for tab in trial.missing.get(Player(line.reading.get("Player", "")), ())):
                yield f"Row {line.number} of {line.tab.name} is {line.reading['Player']}'s, but is for a later round."
                break
        if trial.defaults_exist:
            guarded = run.nobody_submitted(replay, trial.missing) or run.may_still_submit(replay, trial.missing)
            yield f"To close it without them, run {force if guarded else command('resolve', book, '--allow-missing')}."


def _wrap_up(replay: Replay, book: str) -> str:
    if pending := replay.log.pending:
        return (
            f'Get the answer to "{pending.question}" from {pending.decider}. The choices: {listing(pending.answers)}.\n'
            f"Type it into {DECISIONS.name}{then_save(book)}, and run {command('sync', book)}."
        )
    return (
        f"The match is over. {command('export', book, '-o', 'standings.html')} makes a page of the standings, and "
        f"{command('audit', book, '-o', 'audit.json')} a file by which the players can check it."
    )
