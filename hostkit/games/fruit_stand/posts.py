"""The tables that Fruit Stand shows to everyone, to each player and to the host."""

from collections.abc import Mapping, Sequence

from hostkit.games.fruit_stand.market import Sale
from hostkit.kit import Bullets, Figure, Player, Table, best_first

Stalls = Mapping[Player, Sequence[str]]

_HIDDEN = Figure("hidden")


def sellers(fruits: Sequence[str], stalls: Stalls) -> Table:
    licences = {fruit: {p: stall.count(fruit) for p, stall in stalls.items() if fruit in stall} for fruit in fruits}
    rows = ((fruit, sum(held.values()), _names(held)) for fruit, held in licences.items())
    return Table(("Fruit", "Licences", "Sellers"), rows)


def results(sales: Sequence[Sale]) -> Table:
    rows = (
        (sale.fruit, _names(sale.licences), *((_HIDDEN, _HIDDEN) if sale.hidden else (sale.price, sale.revenue)))
        for sale in sales
    )
    return Table(("Fruit", "Sellers", "Price", "Revenue"), rows)


def takings(sales: Sequence[Sale], player: Player) -> Bullets:
    return Bullets(
        f"For {sale.fruit} you asked {sale.asked[player]}. "
        + (
            "Its result is hidden."
            if sale.hidden
            else f"It sold at {sale.price}, and you earn {sale.income(player):,}."
        )
        for sale in sales
        if player in sale.licences
    )


def asking_prices(players: Sequence[Player], rounds: Mapping[int, Sequence[Sale]]) -> Table:
    def asked(player: Player, sales: Sequence[Sale]) -> str:
        return ", ".join(f"{sale.fruit} {sale.asked[player]}" for sale in sales if player in sale.asked)

    rows = ((player, *(asked(player, sales) for sales in rounds.values())) for player in players)
    return Table(("Player", *(f"Round {round}" for round in rounds)), rows)


def working(sales: Sequence[Sale]) -> Table:
    rows = (
        (sale.fruit, player, count, sale.asked[player], sale.revenue, sale.income(player))
        for sale in sales
        for player, count in sale.licences.items()
    )
    return Table(("Fruit", "Seller", "Licences", "Asked", "Fruit's revenue", "Income"), rows)


def overview(totals: Mapping[Player, int], stalls: Stalls, items: Mapping[Player, str]) -> Table:
    rows = ((p, totals[p], ", ".join(stalls[p]), items.get(p, "not used")) for p in best_first(totals))
    return Table(("Player", "Total", "Licences", "Item"), rows)


def _names(licences: Mapping[Player, int]) -> str:
    return ", ".join(player if count == 1 else f"{player} ({count})" for player, count in licences.items())
