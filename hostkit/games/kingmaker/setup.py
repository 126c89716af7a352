"""Dealing the bots' moves and the helped bots, and checking what the host has typed."""

from collections import Counter
from collections.abc import Collection, Iterator

from hostkit.games.kingmaker.pregame import Terms
from hostkit.games.kingmaker.scoring import move_points
from hostkit.games.kingmaker.tabs import BOTS, FINGERS, GROUPS, ROUNDS, Bot, BotMove, HelpedBots, Move, Rulings, king
from hostkit.kit import Draws, Fault, Player, Setup, Stop, counted, listing

HELPED_BOTS = 3


def deal(setup: Setup[Rulings]) -> None:
    setup.deal(BotMove, lambda draws: (row for round in ROUNDS for row in _deal_round(draws, round)))


def _deal_round(draws: Draws, round: int) -> list[BotMove]:
    while True:
        moves = {bot: Move(draws.choice(FINGERS), draws.choice(GROUPS)) for bot in _bots_in_play(round)}
        if _is_lively(moves.values()):
            return [BotMove(round=round, bot=bot, finger=finger, group=group) for bot, (finger, group) in moves.items()]


def _is_lively(moves: Collection[Move]) -> bool:
    """Every finger and every group has two bots or more, and in two groups there is a scoring bot to fight over."""
    bots = Counter(part for move in moves for part in move)
    scoring = {move.group for move, points in move_points(moves, rank_absent=True).items() if points}
    return all(bots[part] >= 2 for part in (*FINGERS, *GROUPS)) and len(scoring) >= 2


def helped_bots(setup: Setup[Rulings], terms: Terms) -> dict[Player, list[Bot]]:
    """The lists that the host has typed, and drawn ones for the other players."""
    typed = {row.player: row for row in setup.rows(HelpedBots) if row.bots}
    if clashing := [row for row in typed.values() if not set(row.bots) <= set(_helpable(row.player, terms))]:
        clashes = " ".join(_clash(row, terms) for row in clashing)
        raise Stop(f"{clashes} Change the list in Helped bots, or clear it to have one drawn.", clashing[0], "bots")
    helped = {}
    for seat, player in enumerate(setup.players, 1):
        # Each seat has draws of its own, so that no player's list depends on another's.
        drawn = setup.draws(f"helped bots {seat}").sample(_helpable(player, terms), HELPED_BOTS)
        helped[player] = sorted(typed[player].bots if player in typed else drawn)
    return helped


def _helpable(player: Player, terms: Terms) -> list[Bot]:
    return [king(round) for round in ROUNDS if terms.kingmaker(round) != player]


def _clash(row: HelpedBots, terms: Terms) -> str:
    helpable = _helpable(row.player, terms)
    return (
        f"{row.player} is the kingmaker in rounds {listing(terms.kingmaker_rounds(row.player))}, so cannot help "
        f"{listing((bot for bot in row.bots if bot not in helpable), 'or')}: any three of {listing(helpable)} will do."
    )


def check(setup: Setup[Rulings]) -> Iterator[Fault]:
    yield from _check_winners(setup)
    yield from _check_bot_moves(setup.rows(BotMove))
    for row in setup.rows(HelpedBots):
        yield from _check_helped(row)


def _check_winners(setup: Setup[Rulings]) -> Iterator[Fault]:
    rulings, names = setup.rulings, listing(setup.players, "or")
    main, death = rulings.main_match_winner, rulings.death_match_winner
    if not main:
        text = f'"main match winner" is blank. Type who won the last Main Match: {names}.'
        yield Fault(text, rulings, "main_match_winner")
    if not death:
        text = f'"death match winner" is blank. Type who won the last Death Match: {names}.'
        yield Fault(text, rulings, "death_match_winner")
    elif death == main:
        text = f'{death} is both "main match winner" and "death match winner". Name two different players.'
        yield Fault(text, rulings, "death_match_winner")


def _check_bot_moves(rows: list[BotMove]) -> Iterator[Fault]:
    by_round = {round: [row for row in rows if row.round == round] for round in ROUNDS}
    if empty := [round for round in ROUNDS if not by_round[round]]:
        text = f"There are no rows for round{'s' if len(empty) > 1 else ''} {listing(empty)}. Add eight for each round"
        yield Fault(f"{text}, or before the start clear all the rows to have them dealt.", BotMove)
    for round, listed in by_round.items():
        for row in listed:
            if row.bot == king(round):
                text = f"{row.bot} is the king in round {round}, and makes no move. Change the bot, or delete the row."
                yield Fault(text, row, "bot")
        absent = sorted(set(_bots_in_play(round)) - {row.bot for row in listed})
        if listed and absent:
            text = f"Round {round} has no row for {listing(absent)}. Add one for every bot but the king, {king(round)}."
            yield Fault(text, listed[0], "round")


def _check_helped(row: HelpedBots) -> Iterator[Fault]:
    advice = "Type three different bots, such as B, C, E, or clear the cell to have them drawn."
    if repeated := [bot for bot, times in Counter(row.bots).items() if times > 1]:
        yield Fault(f"{row.player}'s list repeats {listing(repeated)}. {advice}", row, "bots")
    elif row.bots and len(row.bots) != HELPED_BOTS:
        yield Fault(f"{row.player}'s list has {counted(len(row.bots), 'bot')}. {advice}", row, "bots")


def _bots_in_play(round: int) -> list[Bot]:
    return [bot for bot in BOTS if bot != king(round)]
