"""A match of The Kingmaker, from the pregame vote to the Death Match pairing."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from hostkit.games.kingmaker import dms, posts, working
from hostkit.games.kingmaker import setup as setups
from hostkit.games.kingmaker.bribes import Paid, final_moves, find_conflicts, judge_bribe
from hostkit.games.kingmaker.pregame import Terms, count_votes, judge_vote
from hostkit.games.kingmaker.scoring import Result
from hostkit.games.kingmaker.tabs import (
    PREGAME,
    ROUNDS,
    AccountMoves,
    Bot,
    BotMove,
    Bribe,
    HelpedBots,
    Move,
    Rulings,
    Vote,
)
from hostkit.kit import (
    BANK,
    Block,
    Bullets,
    Facts,
    Game,
    Heading,
    Holding,
    Host,
    Player,
    Setup,
    Whole,
    break_tie,
    listing,
    ranked,
    require,
    sealed,
)


class Kingmaker(Game[Rulings]):
    name = "kingmaker"
    title = "The Kingmaker"
    blurb = "Show the rare finger, bribe the bots, and put one rival ahead of the other, but not too far."
    credit = "It comes from Main Match 11 of a Genius-style season."
    rules = posts.RULES
    stakes_rules = posts.STAKES_RULES
    least_players = most_players = 3
    rounds = range(PREGAME, ROUNDS.stop)
    setup_tabs = (BotMove, HelpedBots)
    overridable = (
        Holding("points", "The public total.", Whole(least=None, units=("point", "points"))),
        Holding("bot helping", "The secret Bot Helping points."),
    )
    score_name = "Points"
    public_facts = ("option", "price", "order", "points", "rigged")

    deal = staticmethod(setups.deal)
    check = staticmethod(setups.check)

    # These two are settled when the pregame closes.
    terms: Terms
    helped: dict[Player, list[Bot]]

    def __init__(self, host: Host, setup: Setup[Rulings]) -> None:
        super().__init__(host, setup)
        self.public = dict.fromkeys(self.players, 0)
        self.helping = dict.fromkeys(self.players, 0)
        self.last_moves: dict[Player, tuple[Move, ...]] = {}
        self.bribes_made: Counter[Player] = Counter()

    def start(self) -> None:
        self.host.announce(*posts.ballot(self.rulings, self.players))
        for player in self.players:
            self.host.tell(player, *dms.welcome(player, self.rulings, self.host.garnets(player)))

    def open_round(self) -> None:
        self.bribes_made.clear()
        if self.host.round != PREGAME:
            self.host.announce(*posts.round_opening(self.host.round, self.terms, self._default_moves()))

    @sealed(Vote, stage=PREGAME, one_row=True, owed="always")
    def vote(self, player: Player, row: Vote) -> None:
        judge_vote(player, row, self.rulings, self.players)

    @sealed(AccountMoves, rounds=ROUNDS, one_row=True, owed="with default")
    def move(self, player: Player, row: AccountMoves) -> None:
        require(not row.blanks, f"Each account needs a finger and a group, and this lacks {listing(row.blanks)}.")

    @sealed(Bribe, rounds=ROUNDS)
    def bribe(self, player: Player, row: Bribe) -> None:
        earlier, price, held = self.bribes_made[player], self.terms.price, self.host.garnets(player)
        judge_bribe(player, row, self.terms, self.host.round, earlier)
        left = " left after your earlier bribes" if earlier else ""
        require(price <= held, f"A bribe costs {price} garnets, and you have {held}{left}.")
        self.host.pay(player, BANK, price, f"bribe: {row.summary()}")
        self.bribes_made[player] += 1

    def close_round(self) -> Facts:
        return self._close_pregame() if self.host.round == PREGAME else self._close_play()

    def finish(self) -> None:
        outcome, totals = self.host.outcome, self.scores()
        # The places are the roles, so a candidate whom the host has named comes last.
        merit = {p: (p != outcome.named_candidate, total, -self.helping[p]) for p, total in totals.items()}
        left = [player for player in self.players if player not in self.host.present]
        groups = outcome.contenders(ranked(merit))
        outcome.place([*groups, left], ties_stand=False)
        standing = [player for group in (*groups, left) for player in group]
        shown = {player: self.show_score(total) for player, total in totals.items()}
        self.host.announce(*posts.final_standings(standing, outcome.places, self.public, self.helping, shown))
        if left and outcome.has_stakes and not outcome.named_candidate:
            self.host.announce(f"With {listing(left)} gone, there is no Death Match.")
        self._name_roles([group[0] for group in groups if len(group) == 1])
        # Three players leave room for only one tie.
        if tied := next((group for group in groups if len(group) > 1), None):
            order = break_tie(self.host, tied)
            outcome.place([player] for group in (*groups, left) for player in (order if group is tied else group))
            self._name_roles(order)

    def scores(self) -> dict[Player, int]:
        return {player: self.public[player] + self.helping[player] for player in self.players}

    def public_scores(self) -> dict[Player, int]:
        return self.public

    def held(self, player: Player, what: str) -> int:
        return self._points(what)[player]

    def hold(self, player: Player, what: str, value: int) -> None:
        self._points(what)[player] = value

    def catch_up(self, player: Player) -> list[Block]:
        lines = [dms.balance_line(self.public[player], self.helping[player], self.host.garnets(player))]
        if moves := self.last_moves.get(player):
            lines.append(f"Your last move that counted: {', '.join(map(str, moves))}.")
        return [Bullets(lines), *dms.helped_bots(self.helped[player], self.terms.kingmaker_rounds(player))]

    def describe_holdings(self, player: Player) -> list[Block]:
        if self.host.round == PREGAME:
            return [Bullets([f"Garnets: {self.host.garnets(player)}"])]
        return self.catch_up(player)

    def secrets(self) -> Iterator[Block]:
        if self.host.round == PREGAME:
            yield "Any helped bots that you have not typed in are drawn when round 0 closes, and then shown here."
        else:
            yield from working.standing(self.terms, self.helped, self.public, self.helping)

    def _points(self, what: str) -> dict[Player, int]:
        return self.public if what == "points" else self.helping

    def _close_pregame(self) -> Facts:
        votes = self.host.last(Vote)
        self.terms = count_votes(votes, self.rulings)
        self.helped = setups.helped_bots(self.setup, self.terms)
        self.host.show_working(working.votes(votes))
        self.host.announce(*posts.pregame_result(self.terms))
        for player, bots in self.helped.items():
            self.host.tell(player, *dms.helped_bots(bots, self.terms.kingmaker_rounds(player)))
        return self.terms._asdict()

    def _close_play(self) -> Facts:
        round, defaults = self.host.round, self._default_moves()
        bribes = find_conflicts(self.host.legal(Bribe), by_bot=self.rulings.bribe_conflict == "bot")
        self._warn_of_slips(bribes)
        refunds = self._refund(bribes)

        sent = {player: row.moves for player, row in self.host.last(AccountMoves).items()}
        self.last_moves |= sent
        moves = self.last_moves if self.rulings.missing_move == "repeat" else sent
        result = Result(
            round,
            self.terms.kingmaker(round),
            final_moves(defaults, bribes),
            {player: moves.get(player, ()) if player in self.host.present else () for player in self.players},
            rank_absent=self.rulings.absent_fingers == "count",
        )
        scored = result.bot_points(self.helped[result.kingmaker])
        for player, points in result.points.items():
            self.public[player] += points
        self.helping[result.kingmaker] += sum(scored.values())

        self.host.show_working(working.bribes(bribes), *working.scores(result, scored))
        self.host.announce(*posts.reveal(result, defaults, self.public))
        for player in self.players:
            own = [paid.bribe for paid in bribes if paid.player == player]
            lines = [
                dms.move_line(player, result, sent=player in sent),
                *dms.bribe_lines(own, self.terms.price, refunds[player]),
                *self._standing_lines(player, scored),
            ]
            self.host.tell(player, Heading(f"Your round {round}"), Bullets(lines))
        return {"points": result.points, "help": sum(scored.values()), "rigged": result.rigged}

    def _default_moves(self) -> dict[Bot, Move]:
        rows = (row for row in self.setup.rows(BotMove) if row.round == self.host.round)
        return dict(sorted((row.bot, Move(row.finger, row.group)) for row in rows))

    def _warn_of_slips(self, bribes: Sequence[Paid]) -> None:
        """A player who sends a bribe again, or a changed one, may not know that both are charged."""
        advice = "Both count as bribes. If it was meant as a replacement, mark the earlier row Void."
        for index, (player, bribe, conflicts) in enumerate(bribes):
            earlier = [paid.bribe for paid in bribes[:index] if paid.player == player]
            if bribe in earlier:
                self.host.warn(f"{player} has sent this bribe twice. {advice}", bribe)
            elif any((player, other) in conflicts for other in earlier):
                self.host.warn(f"This bribe and an earlier one of {player}'s own cancel each other. {advice}", bribe)

    def _refund(self, bribes: Sequence[Paid]) -> Counter[Player]:
        refunds: Counter[Player] = Counter()
        for player, bribe, conflicts in bribes:
            if conflicts and self.rulings.cancelled_bribes == "refunded":
                self.host.pay(BANK, player, self.terms.price, f"cancelled bribe: {bribe.summary()}")
                refunds[player] += self.terms.price
        return refunds

    def _standing_lines(self, player: Player, scored: Mapping[Bot, int]) -> Iterator[str]:
        round, own_rounds = self.host.round, self.terms.kingmaker_rounds(player)
        if round in own_rounds:
            yield dms.helping_line(scored)
        yield dms.balance_line(self.public[player], self.helping[player], self.host.garnets(player))
        if round + 1 in own_rounds:
            yield f"You are the kingmaker in round {round + 1}, and you help bots {listing(self.helped[player])}."

    def _name_roles(self, placed: Sequence[Player]) -> None:
        """Say what their places make of these players."""
        outcome = self.host.outcome
        for player in placed:
            match outcome.places[player]:
                case 1:
                    self.host.announce(f"{player} wins.")
                case 2 if outcome.has_stakes and len(self.host.present) == len(self.players):
                    outcome.opponent = player
                    self.host.announce(f"{player} is second, and so the Death Match opponent.")
                case 3 if outcome.has_stakes:
                    outcome.candidate = player
                    self.host.announce(f"{player} is third, and so the Elimination Candidate.")
