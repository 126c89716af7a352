"""What a player may ask for at any time: their status, the rules and help. Each holds only what they may know."""

from collections.abc import Iterator, Sequence

from hostkit.engine.intake.shorthand import how_to_answer, own_decision
from hostkit.engine.notices import receipt_lines
from hostkit.engine.replay.replay import Replay
from hostkit.engine.replay.trial import Trial
from hostkit.engine.replay.wording import show_time
from hostkit.kit import Block, Bullets, Heading, Player, listing
from hostkit.kit.messages import When
from hostkit.parsing.mailbox import mail_tabs

RESULTS_HELD: tuple[Block, ...] = (Heading("Your status"), "The host has yet to publish the latest results.")


def status(player: Player, replay: Replay, trial: Trial | None, unanswered: Sequence[str]) -> Iterator[Block]:
    """A player's holdings, what they have sent and owe, and their deadline.

    `unanswered` says which of the player's messages have yet to be entered.
    """
    if trial is None:
        yield Heading("Your status: the match is over")
        if pending := own_decision(player, replay):
            yield how_to_answer(pending)
        yield f"Your garnets: {replay.host.garnets(player)}."
        return
    yield Heading(f"Your status in round {replay.round}")
    yield from replay.game.describe_holdings(player)
    if sent := receipt_lines(trial).get(player):
        yield from ("You have sent:", Bullets(sent))
    elif not replay.is_by_turns:
        yield "You have nothing sent in for the close."
    yield from unanswered
    owed = [tab.name for tab in trial.missing.get(player, ())]
    if not replay.is_by_turns:
        yield f"You still owe: {listing(owed)}." if owed else "You owe nothing more this round."
    elif owed:
        yield f"It is your turn. Send your move for {listing(owed)}."
    else:
        yield "It is not your turn."
        return
    if deadline := replay.deadline(replay.round, player):
        yield When("Your deadline is", show_time(deadline), int(deadline.timestamp()))
    else:
        yield "No deadline has been set."


def rules_blocks(replay: Replay) -> list[Block]:
    """The opening post, and each change of a ruling since."""
    posts = ((cause, logged) for (cause, to), logged in replay.log.messages.items() if to is None)
    return [block for cause, post in posts if cause.is_a("start", "ruling") for block in post.blocks]


def help_blocks(player: Player, replay: Replay) -> list[Block]:
    from hostkit.parsing.freetext.examples import own_examples
    from hostkit.parsing.freetext.grammar import grammar_of

    game = replay.script.game
    tabs = {tab.name for tab in mail_tabs(game) if tab.played_in(replay.round) and not replay.finished}
    if owed := replay.turns.owed.get(player):
        tabs -= {tab.name for tab in game.tabs() if tab.in_turn and tab.name != owed[0].name}
    moves = own_examples((topic for topic in grammar_of(game).topics if topic.tab.name in tabs), replay.game, player)
    return [
        *(("Send each move in plain words, in a form like:", Bullets(moves)) if moves else ()),
        'If you are asked "Did you mean", say "yes" or "no". A move has arrived only once you have its receipt.',
        'Say "status" for what you hold, what you have sent and what you owe, and "rules" for the rules.',
    ]
