"""The tabs and rulings of The Kingmaker."""

from typing import Any, Literal, NamedTuple, get_args

from hostkit.kit import Choice, Player, Row, Whole, column, counted

Bot = Literal["A", "B", "C", "D", "E", "F", "G", "H", "I"]
Finger = Literal["thumb", "pointer", "pinky"]
Group = Literal["Alpha", "Beta", "Gamma"]

BOTS: tuple[Bot, ...] = get_args(Bot)
FINGERS: tuple[Finger, ...] = get_args(Finger)
GROUPS: tuple[Group, ...] = get_args(Group)

PREGAME = 0
ROUNDS = range(1, 10)
OPTIONS = range(1, 4)
PRICES = range(3, 8)
ACCOUNTS = range(1, 5)

_FINGER: Choice[Finger] = Choice(FINGERS, {"index": "pointer", "pinkie": "pinky"})


def king(round: int) -> Bot:
    return BOTS[round - 1]


class Move(NamedTuple):
    """What one bot or one account does in a round."""

    finger: Finger
    group: Group

    def __str__(self) -> str:
        return f"{self.finger} in {self.group}"


class Change(NamedTuple):
    """What a bribe asks of one bot. A part that is None is left alone."""

    finger: Finger | None
    group: Group | None

    def applied_to(self, move: Move) -> Move:
        return Move(self.finger or move.finger, self.group or move.group)


class Rulings(Row):
    main_match_winner: Player | None = column(
        "The winner of the last Main Match, who sets the price of a bribe.", default=None, needed=True
    )
    death_match_winner: Player | None = column(
        "The winner of the last Death Match, who sets the order of the kingmakers.", default=None, needed=True
    )
    absent_fingers: Literal["count", "ignore"] = column(
        "Whether a finger that nobody in a group shows is ranked.",
        default="count",
        changeable=True,
        meanings={
            "count": "A finger that nobody in a group shows is still ranked, so in a 3-1-0 split the single scores 1.",
            "ignore": "A finger that nobody in a group shows is not ranked, so in a 3-1-0 split the single scores 3.",
        },
    )
    bribe_conflict: Literal["attribute", "bot"] = column(
        "When two bribes cancel each other.",
        default="attribute",
        changeable=True,
        meanings={
            "attribute": "Two bribes conflict if they ask one bot for different fingers, or for different groups.",
            "bot": "Two bribes conflict if they name the same bot, even if they ask it for the same thing.",
        },
    )
    cancelled_bribes: Literal["paid", "refunded"] = column(
        "Whether a cancelled bribe still costs its price.",
        default="paid",
        changeable=True,
        meanings={
            "paid": "A cancelled bribe still costs its price, and nobody is told that it was cancelled.",
            "refunded": "The price of a cancelled bribe comes back, once all the round's bribes have been charged.",
        },
    )
    missing_move: Literal["absent", "repeat"] = column(
        "What happens to a player who has no legal move in a round.",
        default="absent",
        changeable=True,
        meanings={
            "absent": "The accounts of a player with no legal move sit the round out.",
            "repeat": "A player with no legal move repeats their last one that counted, or sits out if there is none.",
        },
    )


class BotMove(Row, tab="Bot moves", key=("round", "bot")):
    """What each bot does unless it is bribed. A round's moves are secret until it opens."""

    round: int = column("Eight rows for each round.", kind=Whole(ROUNDS[0], ROUNDS[-1], units=("r", "round")))
    bot: Bot = column("Every bot but that round's king, who is A in round 1, B in round 2, and so on.")
    finger: Finger = column("The finger that it shows.", kind=_FINGER)
    group: Group = column("The group that it joins.")


class HelpedBots(Row, tab="Helped bots", key=("player",)):
    """Each player's three secret bots. Best left blank: hostkit draws them when round 0 closes, and lists them in
    Host."""

    player: Player = column("At most one row for each player.")
    bots: tuple[Bot, ...] = column(
        "Three different bots, none of which is king in a round in which this player is the kingmaker.", default=()
    )


class Vote(Row, tab="Votes"):
    """A player's say in the pregame."""

    option: int | None = column("The bribe option voted for.", default=None, kind=Whole.among(OPTIONS, ("option",)))
    price: int | None = column(
        "The garnets that a bribe costs. Only the Main Match winner's counts.",
        default=None,
        kind=Whole.among(PRICES, ("garnet", "garnets")),
    )
    order: tuple[Player, ...] = column(
        "The kingmakers of rounds 1, 2 and 3. Only the Death Match winner's counts.", default=()
    )

    def summary(self) -> str:
        parts = ["no option" if self.option is None else f"option {self.option}"]
        if self.price is not None:
            parts.append(f"{counted(self.price, 'garnet')} a bribe")
        if self.order:
            parts.append(f"kingmakers in the order {', '.join(self.order)}")
        return "; ".join(parts)


def _finger() -> Any:
    return column("The finger that this account shows.", default=None, kind=_FINGER)


def _group() -> Any:
    return column("The group that this account joins.", default=None)


class AccountMoves(Row, tab="Moves"):
    """A finger and a group for each of a player's four accounts. A row with a blank is illegal."""

    finger_1: Finger | None = _finger()
    group_1: Group | None = _group()
    finger_2: Finger | None = _finger()
    group_2: Group | None = _group()
    finger_3: Finger | None = _finger()
    group_3: Group | None = _group()
    finger_4: Finger | None = _finger()
    group_4: Group | None = _group()

    @property
    def blanks(self) -> list[str]:
        return [each.header for each in self.columns if getattr(self, each.name) is None]

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Move(finger, group) for finger, group in self._pairs() if finger and group)

    def summary(self) -> str:
        return ", ".join(f"{finger or '(no finger)'} in {group or '(no group)'}" for finger, group in self._pairs())

    def _pairs(self) -> list[tuple[Finger | None, Group | None]]:
        return [(getattr(self, f"finger_{account}"), getattr(self, f"group_{account}")) for account in ACCOUNTS]


class Bribe(Row, tab="Bribes"):
    """One bribe. A second row is a second bribe: to replace one, edit its row or mark it Void."""

    bot: Bot | None = column("The bot bribed.", default=None)
    finger: Finger | None = column("Its new finger. Blank leaves it alone.", default=None, kind=_FINGER)
    group: Group | None = column("Its new group. Blank leaves it alone.", default=None)
    second_bot: Bot | None = column("Another bot in the same bribe, under option 2 or 3.", default=None)
    second_finger: Finger | None = column("The second bot's new finger.", default=None, kind=_FINGER)
    second_group: Group | None = column("The second bot's new group.", default=None)

    @property
    def halves(self) -> list[tuple[Bot | None, Change]]:
        """The halves of the row that are not wholly blank."""
        first = self.bot, Change(self.finger, self.group)
        second = self.second_bot, Change(self.second_finger, self.second_group)
        return [(bot, change) for bot, change in (first, second) if bot or any(change)]

    @property
    def changes(self) -> dict[Bot, Change]:
        return {bot: change for bot, change in self.halves if bot}

    def summary(self) -> str:
        return " and ".join(_asked(*half) for half in self.halves) or "an empty row"


def _asked(bot: Bot | None, change: Change) -> str:
    who = f"bot {bot}" if bot else "(no bot)"
    if change.finger:
        return f"{who} to show {change.finger}" + (f" in {change.group}" if change.group else "")
    return f"{who} to join {change.group}" if change.group else f"{who} (no change)"
