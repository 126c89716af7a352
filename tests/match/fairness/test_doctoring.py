"""Files that are not as `hostkit audit` wrote them."""

import json

import pytest

import hostkit
from hostkit.engine.replay.commitment import commitment
from tests.support.files import cli

PERFORMER_A = 4
"""Its id: the three seats come first."""


def performer(audit):
    return audit["committed"]["setup"][PERFORMER_A - 1]["values"]


def test_a_swapped_setup_with_its_own_hash_fails_against_the_opening_post(audit, verify):
    posted = audit["commitment"]
    assert verify(audit, commitment=f" {posted.upper()} ").passed
    performer(audit)["Toughness"] = "31"
    assert not verify(audit).passed
    audit["commitment"] = commitment(audit["committed"])
    assert verify(audit).commitment != posted
    assert "opening post" in verify(audit, commitment=posted).faults[0]


def test_a_swap_slipped_in_among_the_events_fails(audit, verify):
    audit["events"].insert(0, {"event": "edit", "id": PERFORMER_A, "values": performer(audit) | {"Toughness": "31"}})
    assert verify(audit, commitment=audit["commitment"]).faults == (
        "What was played is not what was committed to: the tab Performers changed.",
    )


def test_seats_cannot_be_swapped_by_renaming(audit, verify):
    for id, name, garnets in ((1, "Spare", "5"), (2, "Ann", "3"), (1, "Bo", "5")):
        audit["events"].append({"event": "edit", "id": id, "values": {"Player": name, "Garnets": garnets}})
    assert "the seats" in verify(audit).faults[0]


@pytest.mark.parametrize(
    ("doctor", "fault"),
    [
        (
            lambda a: a["result"]["players"]["Cy"].update(score=1),
            "score of Cy: the file says 1, and the replay gives 0",
        ),
        (lambda a: a["result"].update(winners=["Cy"]), "the winners"),
        (lambda a: a["result"]["players"].pop("Bo"), "of Bo"),
        (lambda a: a["result"]["rounds"][0].clear() or a["result"]["rounds"][0].update(round=1), "in round 1."),
        (lambda a: next(e for e in a["events"] if e.get("tab") == "Bids")["values"].pop("A"), "the score of Ann"),
        (lambda a: a["events"].remove({"event": "close", "round": 6}), "do not make a finished match"),
    ],
)
def test_a_result_that_does_not_follow_fails(audit, verify, doctor, fault):
    doctor(audit)
    assert fault in verify(audit).faults[0]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 2}, "newer hostkit"),
        ({"rules": 99}, "newer hostkit"),
        ({"kind": "another"}, "not a hostkit audit"),
        ({"result": None}, "damaged"),
        ({"events": [{"event": "remove", "id": 999}]}, "damaged"),
        ({"events": [{"event": "unheard of"}]}, "damaged"),
        ({"events": [{"event": "add", "id": 99, "tab": "Bids", "round": 1, "values": {"Player": []}}]}, "damaged"),
    ],
)
def test_a_damaged_audit_gets_a_plain_message(audit, verify, change, words):
    with pytest.raises(hostkit.BookError, match=words):
        verify(audit | change)


def test_a_game_is_only_ever_looked_up_by_name(audit, verify, tmp_path):
    (tmp_path / "game.py").write_text("raise SystemExit")
    audit["committed"]["settings"]["game"] = str(tmp_path / "game.py")
    with pytest.raises(hostkit.BookError, match="the games here are"):
        verify(audit | {"commitment": commitment(audit["committed"])})


def test_a_file_cannot_write_on_the_screen(audit, verify):
    settings = audit["committed"]["settings"] | {"title": "\x1b[2J\nPassed"}
    audit["events"].append({"event": "settings", "values": settings})
    assert verify(audit).amendments[0].endswith("became ?[2J?Passed.")


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff\x00", b'{"kind": "hostkit audit", "form', b"[" * 5000, b"PK"])
def test_a_foreign_file_is_status_3(content, tmp_path):
    (file := tmp_path / "other.json").write_bytes(content)
    run = cli("verify", file)
    assert run.exit_code == 3
    assert "hostkit audit" in run.output


def test_the_commands_refuse_what_they_must(book, tmp_path):
    file = tmp_path / "audit.json"
    assert (cli("audit", book, "-o", file).exit_code, cli("verify", file).exit_code) == (1, 3)
    hostkit.open(book).resolve(through="end", allow_missing=True)
    before = book.read_bytes()
    assert (cli("audit", book, "-o", book).exit_code, cli("audit", book, "-o", file).exit_code) == (3, 0)
    assert book.read_bytes() == before
    assert [cli("verify", file, "--commitment", each).exit_code for each in ("abc", "", "0" * 64)] == [2, 2, 1]
    # As Notepad saves it.
    file.write_text(json.dumps(json.loads(file.read_bytes()), indent=4), encoding="utf-8-sig", newline="\r\n")
    assert cli("verify", file).exit_code == 0
