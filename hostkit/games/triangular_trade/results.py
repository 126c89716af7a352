"""The outcome: scores decide it, garnets make the exceptions, and each step is explained as it is taken."""

from collections.abc import Mapping, Sequence

from hostkit.games.triangular_trade.houses import shown
from hostkit.games.triangular_trade.rulings import Rulings
from hostkit.games.triangular_trade.surds import Surd
from hostkit.kit import (
    BANK,
    Heading,
    Host,
    Player,
    Table,
    announce_winners,
    counted,
    gift_token,
    listing,
    pick_candidate,
    pick_opponent,
    ranked,
)

_MOST_SPARED = 2
_USUAL_LIMIT = 3


class Results:
    def __init__(self, host: Host, rulings: Rulings, scores: Mapping[Player, Surd]) -> None:
        self._host, self._rulings, self._scores = host, rulings, scores
        self._garnets = {player: host.garnets(player) for player in host.present}
        """Those who have left count for nothing here, not even as the poorest or the richest."""
        self._by_score = host.outcome.contenders(ranked(scores))
        self._winners = self._by_score[0]
        self._by_wealth = ranked(self._garnets, lowest_first=True)
        self._poorest = self._by_wealth[0]
        self._docked = self._by_wealth[1] if len(self._poorest) == 1 else []
        self._all_equal = len(self._by_wealth) == 1
        self._richest = [] if self._all_equal and rulings.equal_garnets_spare == "no" else self._by_wealth[-1]
        self._barred = dict.fromkeys(self._poorest, "having the fewest garnets")
        """Those who can earn no token, and why."""

    def settle(self) -> None:
        host = self._host
        self._announce_standings()
        if not host.outcome.has_stakes:
            return
        host.announce(
            f"{_have(self._poorest)} the fewest garnets, and so can neither earn nor be given a Token of Life."
        )
        host.announce(Heading("The Elimination Candidate"))
        named = host.outcome.named_candidate
        candidate = pick_candidate(host, [named] if named else self._lowest_not_spared())
        self._barred[candidate] = "being the Elimination Candidate"
        host.announce(Heading("Tokens of Life"))
        if self._all_equal:
            host.announce("Everyone has the fewest garnets, so nobody receives a Token of Life.")
        else:
            self._reward_winners()
            self._reward_runners_up()
        gift_token(host, barred=self._poorest)
        pick_opponent(host)

    def _announce_standings(self) -> None:
        host = self._host
        host.outcome.place(ranked(self._scores))
        rows = ((place, p, shown(self._scores[p]), host.garnets(p)) for p, place in host.outcome.places.items())
        host.announce(
            Heading("Final standings"),
            Table(("Place", "Player", "Score", "Garnets"), rows),
            "Scores are compared exactly, and shown rounded.",
        )
        announce_winners(host)

    def _lowest_not_spared(self) -> list[Player]:
        """Walk up from the lowest score, fewer garnets first, sparing the richest on the way."""
        standing = {player: (self._scores[player], garnets) for player, garnets in self._garnets.items()}
        groups = iter(ranked(standing, lowest_first=True))
        spared: list[Player] = []
        most_spared = min(_MOST_SPARED, len(standing) - 1)
        while (group := next(groups))[0] in self._richest:
            if not Surd() < self._scores[group[0]]:
                self._host.announce(f"{_have(group)} the most garnets, but nobody who scores 0 is spared.")
                break
            if len(spared) + len(group) > most_spared:
                most = "two players" if most_spared == _MOST_SPARED else "one player"
                self._host.announce(f"{_have(group)} the most garnets, but no more than {most} can be spared.")
                break
            spared += group
            for player in group:
                self._spare(player)

        level = [player for player in standing if self._scores[player] == self._scores[group[0]]]
        lowest = f"{_have(level)} the lowest score{' of those not spared' if spared else ''}"
        self._host.announce(
            f"{lowest}." if level == group else f"{lowest}. Of them, {_have(group)} the fewest garnets."
        )
        return group

    def _spare(self, player: Player) -> None:
        held = self._garnets[player]
        kept = held if self._all_equal else self._garnets[self._by_wealth[-2][0]] + 1
        self._host.pay(player, BANK, held - kept, "spared from being the Elimination Candidate")
        self._barred[player] = "having been spared"
        price = f" That costs {counted(held - kept, 'garnet')}, leaving {kept}: one more than the next highest count."
        self._host.announce(
            f"{player} would be the candidate, but is spared for having the most garnets and a score above 0."
            + price * (held > kept)
        )

    def _reward_winners(self) -> None:
        alone = len(self._winners) == 1
        for player in self._eligible(self._winners):
            self._award(player, 2 if alone else 1, "for winning alone" if alone else "for sharing the win")

    def _reward_runners_up(self) -> None:
        tokens = self._host.outcome.tokens
        poorest_winners = sum(winner in self._poorest for winner in self._winners)
        limit = max(_USUAL_LIMIT, sum(tokens.values()) + poorest_winners)
        both_pass = self._rulings.passed_tokens == "together" and len(self._winners) == 1 and bool(poorest_winners)
        for level in self._by_score[1:]:
            left = limit - sum(tokens.values())
            if not left:
                return
            if not (group := self._eligible(level)):
                continue
            due, why = 1, "for the next best score"
            if both_pass and len(group) == 1:
                due, why = 2, f"for the next best score, taking the two that {self._winners[0]} cannot have"
            both_pass = False
            if sum(self._after_docking(player, due) for player in group) > left:
                self._host.announce(
                    f"{listing(group)} are tied for the next best score. With only {counted(left, 'token')} left "
                    "there are not enough to go round, so no more are given."
                )
                return
            for player in group:
                self._award(player, due, why)

    def _eligible(self, players: Sequence[Player]) -> list[Player]:
        """Those of the players who can earn a token. The others are passed over aloud."""
        for player in players:
            if player in self._barred:
                self._host.announce(f"{player} is passed over, {self._barred[player]}.")
        return [player for player in players if player not in self._barred]

    def _after_docking(self, player: Player, due: int) -> int:
        return due - (player in self._docked)

    def _award(self, player: Player, due: int, why: str) -> None:
        if tokens := self._after_docking(player, due):
            self._host.outcome.tokens[player] = tokens
        earned = f"{counted(due, 'Token of Life', 'Tokens of Life')} {why}"
        if tokens == due:
            self._host.announce(f"{player} receives {earned}.")
        else:
            docking = f"having the second fewest garnets costs one, which leaves {tokens or 'none'}"
            self._host.announce(f"{player} is due {earned}, but {docking}.")


def _have(players: Sequence[Player]) -> str:
    return f"{listing(players)} {'has' if len(players) == 1 else 'have'}"
