"""The two commands that show a newcomer around: `demo` and `games`."""

import json

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

import hostkit
from hostkit.cli import spelling
from hostkit.cli.output import print_next


def play_and_show(folder: str) -> None:
    console = Console()
    with console.status("Playing an example match, round by round..."):
        path = hostkit.demo(folder)
    match = hostkit.open(path)
    result = json.loads(match.export())
    winner, round = result["winners"][0], result["rounds"][1]["round"]
    console.rule(Text(f"The public reveal of round {round}"))
    click.echo(match.show(round=round) + "\n")
    console.rule(Text(f"{winner}'s DMs in round {round}"))
    click.echo(match.show(to=winner, round=round) + "\n")
    console.rule("The final standings")
    table = Table("Place", "Player", "Score", "Garnets", "Tokens of Life", "", box=box.SIMPLE_HEAD)
    roles = {result["elimination_candidate"]: "Elimination Candidate", result["death_match_opponent"]: "Opponent"}
    for name, row in sorted(result["players"].items(), key=lambda item: item[1]["place"]):
        cells = (
            row["place"],
            name,
            f"{int(row['score'] * 100) / 100:.2f}",
            row["garnets"],
            row["tokens"] or "",
            roles.get(name, ""),
        )
        table.add_row(*(Text(str(cell)) for cell in cells))
    console.print(table)
    print_next(
        f"Open {path} and look through its tabs. `hostkit games` lists the games.\n"
        "To host a match or a season of your own from one window, run `hostkit desk`."
    )


def list_games() -> None:
    games, faults = [], []
    for name in hostkit.list_games():
        try:
            games.append(hostkit.game_details(name))
        except hostkit.UsageError as fault:
            faults.append(fault)
    for match_type, heading in (("main", "Main Matches"), ("death-match", "Death Matches")):
        table = Table(box=box.SIMPLE_HEAD)
        table.add_column(heading, no_wrap=True, min_width=max(len(game.name) for game in games))
        table.add_column("Players", no_wrap=True, min_width=max(len(game.players) for game in games))
        table.add_column("About")
        for game in (each for each in games if each.match_type == match_type):
            table.add_row(game.name, game.players, Text(game.blurb))
        Console().print(table)
    for each in faults:
        click.echo(each)
    print_next(f"{spelling.command('describe_game', game=None)} shows a game's rules, tabs and rulings.")
