"""Every game's example, from its opening post to a player's verdict."""

import json
import re
import tomllib
from importlib.resources import files

import pytest

import hostkit
from hostkit.match.examples import new_example
from hostkit.testing.memory import MemoryMatch
from tests.support.files import WRITTEN_GAMES, cli, result, splice_rows


@pytest.mark.parametrize("game", WRITTEN_GAMES)
def test_an_example_passes_and_its_doctored_copies_fail(game, tmp_path):
    book, file = tmp_path / "match.xlsx", tmp_path / "audit.json"
    new_example(game, book)
    match = hostkit.open(book)
    match.resolve(through="end")
    (posted,) = re.findall(r"\b[0-9a-f]{64}\b", match.show())
    winner = result(book)["winners"][0]
    splice_rows(book, "Overrides", [None, winner, "score", "add 1"])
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


def put(played, tab, row, header, value):
    headers = played.tabs[tab][0]
    headers += [header] * (header not in headers)
    played.set(tab, f"{chr(ord('A') + headers.index(header))}{row}", value)


@pytest.mark.parametrize("game", WRITTEN_GAMES)
def test_an_example_with_a_substitute_a_new_name_an_undo_and_an_amendment(game, verify):
    example = tomllib.loads((files(f"hostkit.games.{game.replace('-', '_')}") / "example.toml").read_text("utf-8"))
    played = MemoryMatch(game, {"Decisions": "Question, Answer"} | example["tabs"], example["settings"])
    played.tabs["Transfers"], played.tabs["Inbox"] = (
        [["Round", "From", "To", "Garnets"]],
        [["Round", "Player", "Message"]],
    )
    first, second = (row[0] for row in played.tabs["Players"][1:3])
    played.type("Transfers", [[1, "Bank", first, 2]]).type("Inbox", [[2, first, f"give {second} 1 garnet"]]).play(2)
    played.undo()
    played.set("Transfers", "D2", 3).sync(amend=True)
    put(played, "Players", 2, "Left after round", 2)
    put(played, "Players", 2, "Substitute", "Zed")
    put(played, "Players", 3, "Player", "Yan")
    put(played, "Players", 3, "Aliases", second)
    played.sync(amend=True)

    verdict = verify(played)
    assert verdict.faults == ()
    audit = json.loads(played.audit())
    assert audit["result"]["players"] == played.result()["players"]
    assert {"Round": "2", "From": first, "To": second, "Garnets": "1"} in [e.get("values") for e in audit["events"]]
    for words in ("Round 2 was undone", "Garnets was 2, and became 3", "Zed took the seat", "was renamed Yan"):
        assert words in "\n".join(verdict.amendments)
