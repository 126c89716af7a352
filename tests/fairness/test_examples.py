"""Every game's example, from its opening post to a player's verdict."""

import json
import re

import pytest

import hostkit
from hostkit.examples import new_example
from tests.support.files import cli, result, type_rows


@pytest.mark.parametrize("game", hostkit.list_games())
def test_an_example_passes_and_its_doctored_copies_fail(game, tmp_path):
    book, file = tmp_path / "match.xlsx", tmp_path / "audit.json"
    new_example(game, book)
    match = hostkit.open(book)
    match.resolve(through="end")
    (posted,) = re.findall(r"\b[0-9a-f]{64}\b", match.show())
    winner = result(book)["winners"][0]
    type_rows(book, "Overrides", [None, winner, "score", "add 1"])
    match.sync()

    assert cli("audit", book, "-o", file).exit_code == 0
    run = cli("verify", file, "--commitment", posted)
    assert run.exit_code == 0
    assert f"Player {winner}, What score, Value add 1" in run.output
    text = file.read_text(encoding="utf-8")
    assert json.loads(text)["result"]["players"] == result(book)["players"]

    for doctor in (
        lambda audit: audit["committed"]["setup"].pop(),
        lambda audit: audit["result"]["players"][winner].update(tokens=9),
    ):
        doctor(audit := json.loads(text))
        file.write_text(json.dumps(audit))
        assert cli("verify", file).exit_code == 1
