"""What the host should do next, a step to a line."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial

from hostkit.engine.closing import Obstacle
from hostkit.engine.delivery import held_messages
from hostkit.engine.posts import Audience, unsent, wrongly_posted
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replay.wording import show_time
from hostkit.engine.run import Run
from hostkit.kit import Player, counted, listing
from hostkit.parsing.standard import DECISIONS
from hostkit.steps import Advice, advise

RENAME_TABS = "Nothing was written. Rename your own tabs that are listed, and try again."

_REPEATABLE = {**{call: call for call in ("check", "start", "sync", "resolve", "undo", "post")}, "handout": "hand out"}
"""The calls that need no arguments to be tried again, each with its verb."""


def then_save(book: str) -> str:
    """The end of a step. A Google sheet saves itself, and may stay open."""
    return "" if "://" in book else ", then save and close the workbook"


def audiences(recipients: Iterable[str | None]) -> str:
    """Such as `Public, and the DMs of Ann and Bo`."""
    everyone = set(recipients)
    players = sorted(filter(None, everyone), key=str.casefold)
    dms = f"the DM{'s' if len(players) > 1 else ''} of {listing(players)}"
    return ", and ".join((["Public"] if None in everyone else []) + ([dms] if players else []))


def before_start(book: str) -> Advice:
    return Advice(
        f"Fill in Players, look over Match and the setup tabs{then_save(book)}.",
        advise("Start the match, which deals any setup that is blank and writes the opening post.", "start", book),
    )


def after_new(book: str, *, sound: bool, has_garnets: bool) -> Advice:
    look = "Look" if has_garnets else "Give the players their garnets in Players, look"
    return Advice(
        "" if sound else "Fill in the cells listed in Problems.",
        f"{look} over the rulings in Match{then_save(book)}.",
        _start(book),
    )


def on_host_tab(run: Run, book: str, on_discord: Collection[Audience] = ()) -> Advice:
    return Advice(*_steps(run, book, on_discord))


def no_webhooks(book: str) -> Advice:
    return advise("This computer has no Discord webhook for the match. Set up its webhooks.", "webhooks", book)


def webhooks_elsewhere(book: str, original: str) -> Advice:
    text = (
        f"This match posts to Discord from {original}, and a copy posts nothing. If the match has moved here, "
        "take over its webhooks."
    )
    return advise(text, "take_over_webhooks", book, source=original)


def nowhere_to_post(book: str, original: str | None) -> Advice:
    if original:
        return webhooks_elsewhere(book, original)
    handout = advise("Or hand out a sheet to each player.", "handout", book)
    bot = advise("Or connect it to a Discord bot of your own.", "connect_discord", book)
    return Advice("There is nowhere to post.", no_webhooks(book), bot, handout)


def carry_on_posting(book: str) -> Advice:
    text = "Post again to carry on. That repeats nothing, and asks about any message that is in doubt."
    return advise(text, "post", book)


def after_handout(made: Mapping[Player, str], book: str) -> Advice:
    share = ["Give each player their own sheet, and nobody else's:", *(f"{p}: {where}" for p, where in made.items())]
    return Advice(
        *(share if made else ["Every player has a sheet already."]),
        advise("Sync to collect what they send.", "sync", book),
        advise("Or watch the match, which keeps syncing.", "watch", book),
    )


def after_run(run: Run, book: str, on_discord: Collection[Audience] = ()) -> Advice:
    """The next steps after a run. `on_discord` are the audiences that the bot or a webhook reaches."""
    return Advice(*_by_hand(run, book, on_discord), *_steps(run, book, on_discord))


def after_check(run: Run, book: str, on_discord: Collection[Audience] = ()) -> Advice:
    """The next steps after `check`, whose run is a sync that is not written."""
    if run.obstacle is None and not run.was_started:
        return Advice("The setup is sound.", _start(book))
    if run.said and not (run.obstacle or run.hold_up):
        sync = advise("Sync to take in what is new, and write the replies.", "sync", book)
        return Advice(
            sync, *(step for step in on_host_tab(run, book, on_discord).steps if step != _replies(book).steps[0])
        )
    return on_host_tab(run, book, on_discord)


def see_how_it_stands(book: str) -> Advice:
    return advise("Check it to see how it stands.", "check", book)


def accept_or_put_back(book: str) -> Advice:
    """The two ways on from an edit to what has been published."""
    return Advice(
        advise("To accept the edit, amend, which writes a correction for each audience.", "sync", book, amend=True),
        "To let what was published stand, put the cells back as they were.",
    )


def _start(book: str) -> Advice:
    return advise("Start the match, which writes the opening post.", "start", book)


def _replies(book: str) -> Advice:
    return advise("Sync to write the replies, and leave the round open.", "sync", book)


def _by_hand(run: Run, book: str, on_discord: Collection[Audience]) -> Iterator[str]:
    posted = wrongly_posted(run.journal, on_discord)
    if others := [said.to for said in run.withdrawn if said not in posted]:
        yield f"If you had sent any of these by hand, say that they are void: {audiences(others)}."
    sheets = run.sheet_owners()
    if by_hand := [said.to for said in run.said if said.to not in (*sheets, *on_discord)]:
        yield f"Send the new messages: {audiences(by_hand)}."
        yield advise("Copy them from the top of their tabs, or from the outbox.", "outbox", book)


def _steps(run: Run, book: str, on_discord: Collection[Audience]) -> Iterator[str]:
    if run.obstacle is Obstacle.NOTHING_TO_UNDO:
        yield "No round has been resolved, so there is nothing to undo."
    if run.hold_up:
        yield from _to_post(run, book, on_discord)
        yield run.hold_up
    elif run.obstacle is Obstacle.UNREADABLE:
        cells = counted(sum(problem.kind != "warning" for problem in run.inputs.problems), "cell")
        call = run.command if run.command in _REPEATABLE else "check"
        yield advise(f"See to the {cells} listed{then_save(book)}, and {_REPEATABLE[call]} again.", call, book)
    elif run.obstacle is Obstacle.HISTORY:
        yield "Nothing was written, since this would change what has been published."
        yield (
            "Put the cells back as they were, or supply what the round lacks." if run.stop else accept_or_put_back(book)
        )
        if run.command == "resolve":
            yield advise("Then resolve the round again.", "resolve", book)
    elif run.replay is None:
        yield before_start(book)
    else:
        yield from _to_post(run, book, on_discord)
        yield from _play_on(run, run.replay, run.trial, book) if run.trial else _wrap_up(run.replay, book)


def _to_post(run: Run, book: str, on_discord: Collection[Audience]) -> Iterator[str]:
    post = partial(_call, "post", book)
    if void := wrongly_posted(run.journal, on_discord):
        yield post(
            f"Discord has messages that were taken back: {audiences(s.to for s in void)}. Post to call them void."
        )
    if held_messages(run.journal, run.inputs.game, run.sheet_owners()):
        also = " and to Discord" if unsent(run.journal, on_discord) else ""
        yield post(f"When you are happy with the results, post them to the players' sheets{also}.")
    elif unsent(run.journal, on_discord):
        yield post("When you are happy with the new messages, post them to Discord.")


def _play_on(run: Run, replay: Replay, trial: Trial, book: str) -> Iterator[str]:
    round, resolve = replay.round, partial(_call, "resolve", book)
    deadlines = filter(None, (replay.deadline(round, player) for player in (None, *trial.missing)))
    until = f" The deadline is {show_time(last)}." if (last := max(deadlines, default=None)) else ""
    due = sum(1 for _ in run.intake.due(replay))

    if unread := [run.unread[player] for player in trial.missing if player in run.unread]:
        yield f"{listing(unread)} could not be read. See to the warnings, or try again if it was being saved."
    if run.withdrawn:
        if replay.script.answers:
            yield f"{DECISIONS.name} still holds its answers. Clear any that a new result would leave to someone else."
        yield resolve(f"Put the rows of round {round} right{then_save(book)}, and resolve the round.")
    elif replay.turns.owed and not due:
        yield from _await_turn(run, replay, trial, book, until)
    elif run.inputs.game.closes_itself and (due or not (trial.missing or trial.stop)):
        if run.closing(replay).is_kept_open() and not due:
            yield resolve(f"Round {round} was reopened, so it waits for you. Resolve it once its rows are right.")
        else:
            yield advise(f"Sync to play on from round {round}, which closes by itself.", "sync", book)
    elif run.obstacle in (Obstacle.NOBODY_SUBMITTED, Obstacle.DEADLINE_AHEAD):
        why = f"{listing(trial.missing)} may still submit"
        if run.obstacle is Obstacle.NOBODY_SUBMITTED or not trial.sent:
            why = "only bots have submitted" if trial.sent else "nobody has submitted"
        yield f"Round {round} stays open, since {why}.{until}"
        yield resolve(f"{_get_moves(run, trial)}, and resolve the round.")
        if trial.defaults_exist:
            yield resolve("Or close the round regardless.", through=round, allow_missing=True)
    elif due:
        yield f"Round {round} has {counted(due, 'new row')}."
        yield _replies(book)
        yield resolve("Or resolve the round, which closes it.")
    elif trial.stop:
        yield resolve(f"Round {round} cannot close yet. {trial.stop.text} Then resolve the round.")
    elif not trial.missing and (trial.sent or replay.is_by_turns):
        yield resolve(f"Nobody is missing.{until} Resolve round {round} to close it.")
    elif not trial.sent and not unread and run.obstacle is None and _have_channels(run, replay.host.present):
        yield f"Wait for the moves of round {round}.{until}"
        yield advise("The bot answers them at once while you watch the match.", "watch", book)
        yield resolve("When all are in, resolve the round to close it.")
    elif not trial.sent and not unread and run.obstacle is None:
        tabs = listing(tab.name for tab in run.inputs.game.tabs() if tab.played_in(round))
        yield f"Type the rows of round {round} into {tabs} as they come{then_save(book)}.{until}"
        yield _replies(book)
        yield resolve("When all are in, resolve the round to close it.")
    else:
        step = "Then" if trial.missing.keys() <= run.unread.keys() else f"{_get_moves(run, trial)}, and"
        yield resolve(f"Round {round} is waiting for {listing(trial.missing)}.{until} {step} resolve the round.")
        for line in run.intake.waiting:
            if any(tab.name == line.tab.name for tab in trial.missing.get(Player(line.reading.get("Player", "")), ())):
                yield f"Row {line.number} of {line.tab.name} is {line.reading['Player']}'s, but is for a later round."
                break
        if trial.defaults_exist:
            closing = run.closing(replay)
            guarded = closing.nobody_submitted(trial.missing) or closing.may_still_submit(trial.missing)
            yield resolve("Or close it without them.", **({"through": round} if guarded else {}), allow_missing=True)


def _have_channels(run: Run, players: Iterable[Player]) -> bool:
    """Whether the bot collects the moves of all these players."""
    connection = None if run.is_copy else run.journal.connection
    return connection is not None and all(player in connection.links for player in players)


def _get_moves(run: Run, trial: Trial) -> str:
    return "Wait for their moves" if _have_channels(run, trial.missing) else "Type in their rows"


def _await_turn(run: Run, replay: Replay, trial: Trial, book: str, until: str) -> Iterator[str]:
    tabs = listing(dict.fromkeys(tab.name for owed in trial.missing.values() for tab in owed))
    yield f"Round {replay.round} is waiting for {listing(trial.missing)} to move.{until}"
    if _have_channels(run, trial.missing):
        yield advise("It plays on by itself while you watch the match.", "watch", book)
    else:
        yield advise(f"Type the move into {tabs}{then_save(book)}, and sync.", "sync", book)
    if not trial.defaults_exist:
        return
    if run.closing(replay).may_still_submit(trial.missing):
        yield "If the deadline passes without it, you can have the default move played."
    else:
        yield advise("Or have the default move played.", "resolve", book, allow_missing=True)


def _wrap_up(replay: Replay, book: str) -> Iterator[str]:
    if pending := replay.log.pending:
        yield f'Get the answer to "{pending.question}" from {pending.decider}. The choices: {listing(pending.answers)}.'
        yield advise("Enter it as the decision.", "decide", book, question=pending.question, answer=None)
        yield advise(f"Or type it into {DECISIONS.name}{then_save(book)}, and sync.", "sync", book)
    else:
        yield advise("The match is over. Export a page of the standings.", "export", book, format="html")
        yield advise("Make an audit, the file by which the players can check the match.", "audit", book)


def _call(name: str, book: str, text: str, /, **arguments: object) -> Advice:
    return advise(text, name, book, **arguments)
