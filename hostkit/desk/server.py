"""Serving the desk on loopback until it is interrupted."""

import os
import socket
from pathlib import Path
from threading import Thread
from typing import Any

from waitress import wasyncore
from waitress.server import BaseWSGIServer, create_server

from hostkit import BookError, HostkitError, UsageError
from hostkit.desk.app import create_app
from hostkit.desk.books import KnownBook, is_link
from hostkit.desk.context import Desk
from hostkit.desk.guards import LOOPBACK, MAX_REQUEST_BYTES, Guard


class DeskServer:
    """A desk that is listening, for a folder or for one workbook. Port 0 is any that is free."""

    def __init__(self, target: str, port: int = 0) -> None:
        folder, location = _folder_and_book(target)
        listener = _listen(port)
        guard = Guard(listener.getsockname()[1])
        app = create_app(folder, guard)
        self._desk: Desk = app.extensions["desk"]
        self._book = self._desk.shelf.at(location) if location else None
        self.address = guard.address(f"/books/{self._book.id}/" if self._book else "/")
        # Up to this size the desk explains its own limit. Past it, waitress refuses without reading.
        limit = 10 * MAX_REQUEST_BYTES
        self._channels: dict[int, Any] = {}
        server = create_server(
            app, self._channels, sockets=[listener], threads=8, ident="", max_request_body_size=limit
        )
        assert isinstance(server, BaseWSGIServer)
        self._server = server

    def run(self) -> None:
        """Serve until Ctrl+C or `stop`."""
        Thread(target=self._begin_watching, args=(self._book,), daemon=True).start()
        try:
            self._server.run()
        finally:
            self._desk.watcher.stop()

    def stop(self) -> None:
        """End `run` from another thread."""
        self._desk.watcher.stop()
        self._server.trigger.pull_trigger(lambda: wasyncore.close_all(self._channels))  # type: ignore[attr-defined]

    def _begin_watching(self, only: KnownBook | None) -> None:
        """Watch without waiting for a page to be opened, and learn which matches belong to which season."""
        for book, found in self._desk.shelf.survey().items():
            if only in (None, book) and not isinstance(found, HostkitError):
                self._desk.watcher.follow(book, found)


def _folder_and_book(target: str) -> tuple[Path, str | None]:
    path = Path(target)
    if is_link(target):
        return Path(), target
    if path.is_dir():
        return path, None
    if not path.exists():
        raise BookError(f"{target} was not found. Name a folder or a workbook, or leave it out for this folder.")
    return path.parent, target


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise UsageError(f"Port {port} cannot be used ({reason}). Pick another, or leave it out.") from None
