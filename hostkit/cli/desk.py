"""`hostkit desk`."""

import gc
import logging
from threading import Thread

import click


@click.command()
@click.argument("target", metavar="[FOLDER | BOOK]", default=".")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="Listen here, not on any free port."
)
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
def desk(target: str, port: int, no_browser: bool) -> None:
    """Host seasons and matches from one window in your browser."""
    import webbrowser

    from hostkit.desk.server import DeskServer

    gc.enable()
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = DeskServer(target, port)
    click.echo(f"The desk is at {server.address}\nKeep this window open while you host. Press Ctrl+C to stop.")
    if not no_browser:
        # Some browsers hold the call until they are closed.
        Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
    server.run()
    click.echo("The desk is closed. Everything is in the workbooks.")
