"""Carrying out the Overrides tab: a holding at once, and an outcome after the last close."""

from contextlib import suppress
from typing import Any

from hostkit.kit import Game, Player, Refusal, Roster, Whole, counted
from hostkit.kit.causes import Cause
from hostkit.kit.game_log import GameLog, Submission
from hostkit.kit.host import Unanswered
from hostkit.parsing.overrides import CANDIDATE, OUTCOMES, SCORE, TOKENS, Order, Override, read_order


class Overrides:
    def __init__(self, game: Game[Any], log: GameLog, roster: Roster) -> None:
        self._game, self._host, self._log, self._roster = game, game.host, log, roster
        self._waiting: list[tuple[int, Override, Order]] = []

    def objection(self, row: Override, round: int, finished: bool) -> tuple[str, str] | None:
        """The header of a cell that keeps this row from being carried out now, and why."""
        order = self._order(row)
        if order.holding is TOKENS and finished:
            return self._objection_to_tokens(row.player, order)
        if order.holding in OUTCOMES:
            return None
        if finished:
            return "What", "The match is over, so only score, tokens or elimination candidate can be changed."
        if round not in self._game.rounds:
            return "Round", f"This game has no round {round}. Clear the cell to mean the open round."
        if row.player not in self._host.present:
            return "Player", f"{row.player} has left the match. Name another player, or delete the row."
        try:
            held = self._game.held(row.player, order.what)
        except Refusal as refusal:
            return "What", str(refusal)
        return _shortfall(row.player, order, held)

    def take(self, submission: Submission, row: Override, round: int, finished: bool) -> None:
        """Carry out an override, or keep it for the end.

        A row is vetted before it is journalled, so only an edit can have it refused.
        """
        order, player = self._order(row), row.player
        if order.holding in OUTCOMES:
            self._waiting.append((submission.id, row, order))
            self._report(row, f"{'' if finished else 'at the end of the match, '}{_ruled(order, 'you', 'your')}")
            return
        if objection := self.objection(row, round, finished):
            raise Refusal(objection[1])
        held = self._game.held(player, order.what)
        now = order.change.applied_to(held)
        self._report(row, f"a change to your {order.what}, from {held} to {now}")
        self._game.hold(player, order.what, now)

    def finish(self) -> None:
        """Settle the match, with the host's word above the game's."""
        outcome, scores = self._host.outcome, dict(self._game.scores())
        for _, row, order in self._waiting:
            if order.holding is SCORE:
                change = order.change._replace(value=self._game.as_score(order.change.value, scores[row.player]))
                scores[row.player] = change.applied_to(scores[row.player])
            elif order.holding is TOKENS:
                outcome.token_changes.append((row.player, order.change))
            else:
                outcome.named_candidate = row.player
        self._game.fix_scores(scores)
        self._announce(SCORE.name, CANDIDATE.name)
        with suppress(Unanswered):
            self._game.finish()
        self._announce(TOKENS.name)
        outcome.settle()

    def _announce(self, *whats: str) -> None:
        """Announce the overrides of the outcome, which is public and would not add up without them.

        Their reasons stay private.
        """
        for id, row, order in self._waiting:
            if order.what in whats:
                words = _ruled(order, row.player, f"{row.player}'s")
                self._log.say(Cause.of("outcome", id), None, [f"By the host's ruling, {words}."])

    def _order(self, row: Override) -> Order:
        return read_order(row, type(self._game), self._roster)

    def _report(self, row: Override, words: str) -> None:
        words += f". The reason: {row.reason.rstrip('.')}." if row.reason else "."
        self._host.tell(row.player, f"The host's ruling: {words}")
        self._host.show_working(f"Override, as told to {row.player}: {words}")

    def _objection_to_tokens(self, player: Player, order: Order) -> tuple[str, str] | None:
        outcome = self._host.outcome
        if player == outcome.candidate and order.change.applied_to(0) > 0:
            return "Player", f"{player} is the Elimination Candidate, who holds no token. Name another candidate first."
        return _shortfall(player, order, outcome.tokens.get(player, 0))


def _shortfall(player: Player, order: Order, held: Any) -> tuple[str, str] | None:
    kind = order.holding.kind
    if not isinstance(kind, Whole) or kind.least is None or order.change.applied_to(held) >= kind.least:
        return None
    most = f'The most that can be taken is {held}: type "take {held}".' if held else "Delete the row."
    return "Value", f"That would leave {player} with {order.change.applied_to(held)} {order.what}. {most}"


def _ruled(order: Order, who: str, whose: str) -> str:
    """An outcome override as a clause. It gives no score but the one typed, since the rest may be secret."""
    value, adjusts = order.change
    if order.holding is CANDIDATE:
        return f"the Elimination Candidate is {who}"
    if order.holding is SCORE:
        how = f"goes {'down' if value < 0 else 'up'} by {abs(value)}" if adjusts else f"is {value}"
        return f"{whose} final score {how}"
    tokens = counted(abs(value), "Token of Life", "Tokens of Life")
    if adjusts:
        return f"{who} will {'lose' if value < 0 else 'gain'} {tokens}"
    return f"{who} will hold {tokens}"
