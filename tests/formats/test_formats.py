"""A workbook of any released format opens whole, and plays on. The files here are never written again."""

import json
import re
import shutil
from pathlib import Path

import pytest

import hostkit
from hostkit.delivery.discord import config
from hostkit.parsing.standard import FORMAT
from tests.support.files import result, values

HERE = Path(__file__).parent
EXPECTED = {int(file.parent.name): json.loads(file.read_bytes()) for file in HERE.glob("*/expected.json")}
MATCHES = [(format, name) for format, books in EXPECTED.items() for name in books if name != "season.xlsx"]
NEW_ENTRIES = {
    1: "run, setup, row, close, reopen, said, tabs, mail, seen, release, discord, sent, season rows, result",
    2: "heard, settled, default, supplied, home, prepared, connection, channel, unsent",
}


def copied(format, tmp_path):
    return shutil.copytree(HERE / str(format), tmp_path / "copy")


def entries(book):
    """Row 0 is the seal, which moves with the end."""
    return [row for row in values(book, "Journal") if isinstance(row[0], int) and row[0] > 0]


def holds(found, saved):
    """A later release may add keys, and may word a reason otherwise. Published messages stay word for word."""
    if isinstance(saved, dict):
        return all(key in found and (key == "reason" or holds(found[key], value)) for key, value in saved.items())
    if isinstance(saved, list):
        return len(found) == len(saved) and all(map(holds, found, saved))
    return found == saved


def test_every_format_has_its_workbooks():
    assert sorted(EXPECTED) == list(range(1, FORMAT + 1)), "run `python -m tests.formats.write`"


@pytest.mark.parametrize(("format", "name"), MATCHES)
def test_a_match_opens_as_it_was_saved_and_plays_to_the_same_end(format, name, tmp_path):
    book, expected = copied(format, tmp_path) / name, EXPECTED[format][name]
    assert holds(result(book), expected["saved"])
    journal = entries(book)
    report = hostkit.open(book).resolve(through="end", allow_missing=True)
    assert report.finished and not report.changes
    assert holds(result(book), expected["ended"])
    assert entries(book)[: len(journal)] == journal


@pytest.mark.parametrize("format", EXPECTED)
def test_nothing_is_collected_or_said_a_second_time(format, tmp_path):
    book = copied(format, tmp_path) / "match.xlsx"
    bids, match = values(book, "Bids"), hostkit.open(book)
    match.claim()
    assert match.sync().messages == ()
    assert values(book, "Bids") == bids


@pytest.mark.parametrize("format", EXPECTED)
def test_a_season_opens_as_it_was_saved(format, tmp_path):
    season = hostkit.open_season(copied(format, tmp_path) / "season.xlsx")
    assert season.sync().messages == ()
    assert holds(json.loads(season.export(full=True)), EXPECTED[format]["season.xlsx"]["saved"])


@pytest.mark.parametrize("format", EXPECTED)
def test_an_audit_still_passes(format):
    folder = HERE / str(format)
    verdict = hostkit.verify(folder / "episode-1.audit.json")
    assert verdict.passed and verdict.commitment in hostkit.open(folder / "episode-1.xlsx").show()


@pytest.mark.parametrize("format", EXPECTED)
def test_a_format_s_workbooks_have_every_kind_of_entry(format):
    rows = (row for book in (HERE / str(format)).glob("*.xlsx") for row in entries(book))
    found = {kind[1] for row in rows if (kind := re.match('{"entry":"(.+?)"', row[2]))}
    assert found >= {kind for since, kinds in NEW_ENTRIES.items() if since <= format for kind in kinds.split(", ")}


def test_saved_webhooks_still_load(monkeypatch):
    """Formats 1 and 2 save them alike."""
    monkeypatch.setattr(config, "folder", lambda: HERE / "2")
    (saved,) = config.load_webhooks()
    assert list(saved.webhooks) == [None, "Ann"] and saved.workbook.endswith("match.xlsx")


def test_a_format_1_match_goes_on_in_the_newest_format_under_its_old_commitment(tmp_path):
    book = copied(1, tmp_path) / "match.xlsx"
    match = hostkit.open(book)
    opening = match.show(round=1)
    match.resolve(through="end", allow_missing=True)
    runs = [json.loads(row[2]) for row in entries(book) if row[2].startswith('{"entry":"run"')]
    assert (runs[0]["format"], runs[-1]["format"]) == (1, FORMAT)
    (audit := tmp_path / "audit.json").write_text(match.audit(), encoding="utf-8")
    verdict = hostkit.verify(audit)
    assert verdict.passed and verdict.commitment in opening
