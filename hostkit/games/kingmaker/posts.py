"""What everyone is told."""

from collections.abc import Iterator, Mapping, Sequence

from hostkit.games.kingmaker.bribes import GROUPS_ONLY, KINGMAKER_ONLY, ONE_BOT
from hostkit.games.kingmaker.pregame import Terms
from hostkit.games.kingmaker.scoring import LEAST, MEDIAN, MOST, RIGGING_PENALTY, Result
from hostkit.games.kingmaker.tabs import FINGERS, GROUPS, PRICES, Bot, Move, Rulings, king
from hostkit.kit import Block, Bullets, Heading, Player, Table, counted, listing

RULES = (
    "There is a pregame, then nine rounds. The three players take turns as the kingmaker, three times each. Nine "
    "bots, A to I, play too. One of them is the king and sits the round out: A in round 1, B in round 2, and so on.",
    "You have four accounts, shown as your name with .1 to .4 after it. Every round, secretly give each of them a "
    "finger (thumb, pointer or pinky) and a group (Alpha, Beta or Gamma). The other eight bots have a finger and a "
    "group as well, announced when the round opens.",
    "Within each group, the most common finger scores nothing, the median one 1 point, and the least common 3 points, "
    "for every account that shows it. Fingers that tie both count as the more common: a 3-3-1 split gives the single "
    "3 points, and a 3-2-2 split gives both pairs 1 point each.",
    "The kingmaker cares about the gap between the other two players' account points in that round. With a gap of 2 "
    "to 4, the kingmaker gains the higher of those two scores as a bonus. With a gap of 5 or more, the round is "
    "clearly rigged: nobody's accounts score, and the kingmaker loses 2 points.",
    "Garnets buy secret bribes, which change a bot's move. The pregame settles what a bribe can do and what it costs. "
    "Bribes that conflict, even two of your own, are all cancelled whole. Everyone sees the bots' final moves, but "
    "not who bribed.",
    "After each round, the finger and group of every account are published, with what each scored, the kingmaker's "
    "bonus or penalty, and the public totals.",
    "Bot Helping: after the pregame you are told your three secret bots. When you are the kingmaker, you also collect "
    "whatever they score, even in a rigged round. These points stay out of the public totals until the end.",
    "The highest total wins. A tie goes to the player with fewer Bot Helping points, and after that to a tiebreaker. "
    "There are no garnet prizes.",
)
STAKES_RULES = (
    "Third place is the Elimination Candidate, and faces second place in the Death Match. There are no Tokens of Life.",
)

_OPTIONS = {
    ONE_BOT: "A bribe changes one bot's finger, its group, or both. Everyone may bribe twice a round.",
    GROUPS_ONLY: "A bribe changes the group of one or two bots, never a finger. Everyone may bribe twice a round.",
    KINGMAKER_ONLY: "A bribe changes the finger, the group, or both, of one or two bots. Only the kingmaker may "
    "bribe, as often as they can pay.",
}
_RANKS = {MOST: "most", MEDIAN: "median", LEAST: "least"}


def ballot(rulings: Rulings, players: Sequence[Player]) -> Iterator[Block]:
    main, death = rulings.main_match_winner, rulings.death_match_winner
    [third] = (player for player in players if player not in (main, death))
    yield Heading("Round 0: the pregame")
    yield f"Everyone votes in secret for a bribe option. The majority wins, and a three-way split goes {third}'s way."
    yield Bullets(f"Option {option}: {meaning}" for option, meaning in _OPTIONS.items())
    yield (
        f"{main} also sets the price of a bribe, from {PRICES[0]} to {PRICES[-1]} garnets. {death} also sets the order "
        "in which the three of you are the kingmaker."
    )


def pregame_result(terms: Terms) -> Iterator[Block]:
    """The public result of the pregame. It has no tally, since the votes stay secret."""
    yield Heading("Pregame results")
    yield f"Option {terms.option} is in force. {_bribery(terms)}"
    yield Table(("Kingmaker", "Rounds"), ((player, listing(terms.kingmaker_rounds(player))) for player in terms.order))


def round_opening(round: int, terms: Terms, defaults: Mapping[Bot, Move]) -> Iterator[Block]:
    yield Heading(f"Round {round} is open")
    yield (
        f"{terms.kingmaker(round)} is the kingmaker, and gains a bonus if the other two score 2 to 4 points apart. A "
        "wider gap makes the round clearly rigged."
    )
    yield f"Bot {king(round)} is the king: it sits out, and takes no bribe. Unless bribed, the other bots will show:"
    rows = ((group, *(_bots_making(Move(finger, group), defaults) for finger in FINGERS)) for group in GROUPS)
    yield Table(("Group", *map(str.capitalize, FINGERS)), rows)
    yield f"Send a finger and a group for each of your four accounts, and any bribes. {_bribery(terms)}"


def reveal(result: Result, defaults: Mapping[Bot, Move], totals: Mapping[Player, int]) -> Iterator[Block]:
    yield Heading(f"Round {result.round} results")
    changed = {bot: move for bot, move in result.bots.items() if move != defaults[bot]}
    news = [f"Bot {bot} changed from {defaults[bot]} to {move}." for bot, move in changed.items()]
    news = news or ["Every bot made its announced move."]
    news += (f"{player}'s accounts sat this round out." for player, moves in result.accounts.items() if not moves)
    yield Bullets(news)
    yield groups(result)
    yield verdict(result)
    yield Table(
        ("Player", "Account points", "This round", "Public total"),
        ((player, result.account_points[player], points, totals[player]) for player, points in result.points.items()),
    )
    yield "Public totals leave out Bot Helping."


def groups(result: Result) -> Table:
    """Every move of the round, by group and finger, with what it scored."""
    rows = []
    for move in (Move(finger, group) for group in GROUPS for finger in FINGERS):
        if move in result.worth:
            accounts = [
                f"{player}.{account}"
                for player, moves in result.accounts.items()
                for account, made in enumerate(moves, 1)
                if made == move
            ]
            count, points = list(result.bots.values()).count(move) + len(accounts), result.worth[move]
            shown_by = _bots_making(move, result.bots), ", ".join(accounts) or "-"
            rows.append((move.group, move.finger, *shown_by, _RANKS[points], count, points))
    return Table(("Group", "Finger", "Bots", "Accounts", "Rank", "Count", "Points"), rows)


def verdict(result: Result) -> str:
    scores = listing(f"{player}'s {counted(points, 'point')}" for player, points in result.rivals.items())
    gap, kingmaker = f"The gap between {scores} is {result.gap}", f"the kingmaker, {result.kingmaker},"
    if result.rigged:
        return (
            f"{gap}, so the round is clearly rigged: nobody's accounts score, and {kingmaker} loses {RIGGING_PENALTY}."
        )
    if result.bonus:
        return f"{gap}, so {kingmaker} gains the higher score as a bonus: {result.bonus} points."
    return f"{gap}, so {kingmaker} gets no bonus: that needs a gap of 2 to 4."


def final_standings(
    standing: Sequence[Player],
    places: Mapping[Player, int],
    public: Mapping[Player, int],
    helping: Mapping[Player, int],
    totals: Mapping[Player, str | int],
) -> Iterator[Block]:
    yield Heading("Final standings")
    yield Table(
        ("Place", "Player", "Public total", "Bot Helping", "Total"),
        ((places.get(player, ""), player, public[player], helping[player], totals[player]) for player in standing),
    )
    if len(set(totals.values())) < len(totals):
        yield "Between equal totals, the player with fewer Bot Helping points is ahead."


def _bribery(terms: Terms) -> str:
    return f"{_OPTIONS[terms.option]} Each bribe costs {terms.price} garnets."


def _bots_making(move: Move, bots: Mapping[Bot, Move]) -> str:
    return ", ".join(bot for bot in bots if bots[bot] == move) or "-"
