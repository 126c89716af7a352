"""What to do next in a workbook, as a sentence and the buttons for it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from flask import url_for

from hostkit import HostkitError, MatchState, Question, SeasonState
from hostkit.desk.books import BookSnapshot, KnownBook
from hostkit.desk.offers import Offer, first_action, offer
from hostkit.kit import counted, listing

_MOST_NAMED = 3


class NextStep(NamedTuple):
    text: str
    offers: tuple[Offer, ...] = ()
    """The main button first."""
    question: Question | None = None
    """A decision that can be entered."""

    @property
    def awaits_answer(self) -> bool:
        """Whether entering the decision is the main button. Sending messages, or hosting a game, comes first."""
        return self.question is not None and not self.offers


def next_step(book: KnownBook, snapshot: BookSnapshot) -> NextStep:
    state, report = snapshot.state, snapshot.state.report
    if report.changes:
        return NextStep("An edit would change what has been published. Amend, or put it back.")
    step = _in_match(book, state) if isinstance(state, MatchState) else _in_season(book, state)
    return step._replace(offers=(*_sending(book, snapshot, "message"), *step.offers))


def _sending(book: KnownBook, snapshot: BookSnapshot, noun: str) -> tuple[Offer, ...]:
    """The button for a workbook's unsent messages, if it has any."""
    batches = len({each.batch for each in snapshot.unsent})
    verb, endpoint = ("Post", "posting.show") if snapshot.state.connected else ("Send", "sending.show")
    return (Offer(f"{verb} {counted(batches, noun)}", url_for(endpoint, book=book.id)),) if batches else ()


def _seasons_post(book: KnownBook) -> tuple[Offer, ...]:
    """What the season has to say goes out before a match begins, or it would be stale by the time it is seen."""
    with suppress(HostkitError):
        if book.season:
            return _sending(book.season, book.season.snapshot(), "season message")
    return ()


def _in_match(book: KnownBook, state: MatchState) -> NextStep:
    report = state.report
    if not state.started:
        todo = "See to the problems" if report.needs_host else "Look over the setup"
        return NextStep(f"{todo}, then start the match.", _seasons_post(book))
    if report.pending:
        return _decision(report.pending[0])
    if report.finished:
        results = Offer("See the results", url_for("results.show", book=book.id))
        if book.season is None:
            return NextStep("The match is over.", (results,))
        onward = Offer("Go on with the season", url_for("overview.sync", book=book.season.id), is_change=True)
        return NextStep("The match is over.", (onward, results))
    return _in_round(book, state)


def _in_round(book: KnownBook, state: MatchState) -> NextStep:
    report, offers = state.report, []
    for problem in report.problems:
        if problem.kind == "question" and problem.tab and not book.has_form_for(problem.tab):
            # The answer is not something to type here: the host's formulas have to be recalculated.
            return NextStep(problem.text, _distinct(offer(step, book) for step in problem.steps))
    closing = partial(url_for, "closing.preview", book=book.id, round=state.round)
    may_resolve = first_action(report.steps, "resolve") is not None
    if may_resolve and not state.on_turn:
        offers.append(Offer(f"Close round {state.round}", closing()))
    stuck = [problem for problem in report.problems if problem.kind in ("unreadable", "question")]
    troubled = list(dict.fromkeys(problem.player for problem in stuck if problem.player))
    sentences = []
    if stuck:
        who = _named(troubled) if troubled else "A problem"
        sentences.append(f"{who} {'need' if len(troubled) > 1 else 'needs'} you.")
    if missing := [player for player in report.missing if player not in troubled]:
        sentences.append(f"Waiting for {_named(missing)}{' to move' if state.on_turn else ''}.")
        label = "Remind them" if state.connected else "Write reminders"
        offers.append(Offer(label, url_for("overview.remind", book=book.id), is_change=True))
    if may_resolve and state.on_turn:
        offers.append(Offer("Play the default move", closing(regardless=1)))
    if not offers and not stuck and first_action(report.steps, "sync"):
        offers.append(Offer("Play on", url_for("overview.sync", book=book.id), is_change=True))
    return NextStep(" ".join(sentences) or "Nobody is missing.", tuple(offers))


def _named(players: list[str]) -> str:
    return listing(players) if len(players) <= _MOST_NAMED else f"{len(players)} players"


def _in_season(book: KnownBook, state: SeasonState) -> NextStep:
    steps = state.report.steps
    # A page shows what a sync would take in, so a sync is offered only if it has messages to write.
    offers = _distinct(
        offer(step, book)
        for place, step in enumerate(steps)
        if step.action
        and step.action.name != "decide"
        and (step.action.name != "sync" or (place == 0 and state.started))
    )
    living = tuple(each.name for each in state.players if each.out is None)
    if state.champion:
        return NextStep(f"{state.champion} is the champion.", offers)
    if any(problem.kind == "unreadable" for problem in state.report.problems):
        return NextStep("A problem needs you.")
    if action := first_action(steps, "decide"):
        question = str(action.arguments["question"])
        duel = next((each.duel for each in state.episodes if not each.over), ())
        text = f"{listing(duel)} play the Death Match." if duel else f"{listing(living)} remain."
        return NextStep(text, offers, Question(question, "the host", duel or living))
    if playing := [match for episode in state.episodes for match in episode.matches if not match.finished]:
        return NextStep(f"Play {playing[0].title} to its end.", offers)
    return NextStep(f"{counted(len(living), 'player')} {'remain' if state.episodes else 'are ready'}.", offers)


def _decision(question: Question) -> NextStep:
    if question.is_ranking:
        return NextStep(f"{listing(question.options)} are tied. Enter their order, best first.", question=question)
    return NextStep(f'Get the answer to "{question.question}" from {question.decider}.', question=question)


def _distinct(offers: Iterable[Offer | None]) -> tuple[Offer, ...]:
    return tuple(dict.fromkeys(filter(None, offers)))
