"""The words of a season's messages. No public one says who has paid whom."""

from collections.abc import Iterator, Sequence

from hostkit.kit import BANK, Block, Bullets, Heading, Player, Table, counted, listing
from hostkit.kit.stakes import who_wins
from hostkit.season.results import Ending
from hostkit.season.tabs import Entrant, Settings, Transfer


def opening(settings: Settings, entrants: Sequence[Entrant]) -> Iterator[Block]:
    yield Heading(settings.title)
    rows = sorted(((each.player, each.garnets) for each in entrants), key=lambda row: row[0].casefold())
    yield Table(("Player", "Garnets"), rows)
    yield "Garnets carry over from one match to the next. A Token of Life lasts for its own episode only."
    yield from (each.meanings[settings.losers_garnets] for each in Settings.columns if each.name == "losers_garnets")


def main_match(title: str, ending: Ending) -> Iterator[Block]:
    lines = [who_wins(ending.winners)]
    if holders := ending.tokens:
        lines.append(f"{listing(holders)} {'holds a Token' if len(holders) == 1 else 'hold Tokens'} of Life.")
    if ending.candidate:
        lines.append(f"{ending.candidate} is the Elimination Candidate.")
    if ending.opponent:
        lines.append(f"{ending.opponent} is the Death Match opponent.")
    yield from (Heading(title), Bullets(lines))


def game_of_the_final(title: str, ending: Ending) -> Iterator[Block]:
    yield from (Heading(title), who_wins(ending.winners))


def elimination(episode: int, winner: Player, loser: Player, heir: str) -> Iterator[Block]:
    yield Heading(f"The Death Match of episode {episode}")
    yield f"{winner} wins, and {loser} is eliminated. Any garnets that {loser} held go to {_named(heir)}."


def champion(title: str, player: Player) -> Iterator[Block]:
    yield from (Heading(f"{title}: the champion"), f"{player} is the champion.")


def statement(news: str, balance: int) -> str:
    return f"{news} You now have {counted(balance, 'garnet')}."


def match_takings(title: str, change: int) -> str:
    """What a player is told of their garnets from a match: only the sum, since the match has told them all that they
    may know of its parts.
    """
    return f"{title} left you {counted(abs(change), 'garnet')} {'up' if change > 0 else 'down'}."


def transfer(row: Transfer, party: str) -> str:
    what, why = counted(row.garnets, "garnet"), f" ({row.reason})" if row.reason else ""
    if party == row.source:
        return f"You paid {what} to {_named(row.target)}{why}."
    return f"You received {what} from {_named(row.source)}{why}."


def farewell(garnets: int, heir: str) -> str:
    return f"Your season is over. You leave {counted(garnets, 'garnet')} to {_named(heir)}."


def _named(account: str) -> str:
    return "the Bank" if account == BANK else account
