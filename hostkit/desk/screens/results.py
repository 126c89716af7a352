"""Standings and the ledger, and the exports and pictures to download."""

import json
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from zipfile import ZipFile

from flask import Response, request, send_file

import hostkit
from hostkit.desk.context import book, book_screens, match, page, workbook
from hostkit.kit import Table

screens = book_screens("results")


@screens.get("/results")
def show() -> str:
    return page("results.html")


@screens.get("/ledger")
def ledger() -> str:
    movements = json.loads(workbook().export(full=True))["ledger"]
    header = [name.capitalize() for name in movements[0]] if movements else []
    return page("ledger.html", ledger=Table(header, (each.values() for each in reversed(movements))))


@screens.get("/export.<any(html, xlsx, csv, md, bbcode, json):format>")
def export(format: Literal["html", "xlsx", "csv", "md", "bbcode", "json"]) -> Response:
    full = "full" in request.args
    return _download(workbook().export(format=format, full=full), f"{'SECRET' if full else 'public'}.{format}")


@screens.get("/recap.<any(html, bbcode):format>")
def recap(format: Literal["html", "bbcode"]) -> Response:
    return _download(match().recap(format=format), f"recap.{format}")


@screens.get("/audit.json")
def audit() -> Response:
    return _download(match().audit(), "audit.json")


@screens.get("/pictures.zip")
def pictures() -> Response:
    zipped = BytesIO()
    with TemporaryDirectory() as folder, ZipFile(zipped, "w") as archive:
        for path in hostkit.save_pictures(book().location, folder):
            archive.write(path, path.name)
    return _download(zipped.getvalue(), "public-pictures.zip")


def _download(content: str | bytes, ending: str) -> Response:
    """Always as an attachment of no particular type, so that no export is ever shown as a page of the desk."""
    data = content if isinstance(content, bytes) else f"{content}\n".encode()
    name = f"{Path(' '.join(book().name.split())).stem}-{ending}"
    response = send_file(BytesIO(data), "application/octet-stream", as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response
