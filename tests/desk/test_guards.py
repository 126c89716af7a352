"""Who is let in, and what a page may do."""

import pytest

from hostkit.desk.guards import MAX_REQUEST_BYTES
from tests.support.desk import Visitor

SCRIPT = '<script>alert("x")</script>'


def every_address(host, at_round):
    """One for each route, with its method."""
    values = {"book": at_round.link("Round").split("/")[2], "format": "html", "verdict": "confirm", "game": "megagem"}
    values |= {"name": "desk.js", "round": 1, "number": 2, "row": 2}
    for rule in host.app.url_map.iter_rules():
        path = rule.build({name: values[name] for name in rule.arguments}, append_unknown=False)[1]
        yield "POST" if "POST" in rule.methods else "GET", path


def test_nothing_answers_without_the_token(host, at_round, match):
    stranger, before = host.app.test_client(), match.revision()
    addresses = [
        *every_address(host, at_round),
        ("GET", "/no-such-page"),
        ("GET", "/?token=wrong"),
        ("GET", "/?token=é"),
    ]
    answers = [stranger.open(path, method=how, headers={"Origin": host.guard.origin}) for how, path in addresses]
    assert {(each.status_code, each.text) for each in answers} == {(403, answers[0].text)}
    assert not any("Set-Cookie" in each.headers for each in answers)
    assert match.revision() == before


@pytest.mark.parametrize("name", ["localhost:8123", "127.0.0.1", "127.0.0.1:8124", "desk.invalid:8123"])
def test_the_host_header_must_be_exact(host, name):
    answer = host.client.get(host.guard.address(), headers={"Host": name})
    assert answer.status_code == 403
    assert "Set-Cookie" not in answer.headers


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:8124", "https://127.0.0.1:8123"])
def test_every_change_needs_our_origin(host, at_round, origin):
    headers = {"Origin": origin} if origin else {}
    changes = [path for method, path in every_address(host, at_round) if method == "POST"]
    assert {host.client.post(path, headers=headers).status_code for path in changes} == {403}


def test_no_page_changes_the_workbook_or_fails(host, at_round, match):
    match.submit("Bids", "Ann", {"A": 3})
    before = match.revision()
    pages = [path for method, path in every_address(host, at_round) if method == "GET"]
    assert [path for path in pages if host.go(path).status >= 500] == []
    assert match.revision() == before


def test_an_empty_form_is_no_fault(host, at_round):
    changes = [path for method, path in every_address(host, at_round) if method == "POST" and "sign-in" not in path]
    assert [path for path in changes if host.post(path, {}).status >= 500] == []


def test_the_cookie_and_the_policy_are_strict(host):
    answer = host.client.get(host.guard.address())
    assert "HttpOnly" in answer.headers["Set-Cookie"]
    assert "SameSite=Strict" in answer.headers["Set-Cookie"]
    policy = answer.headers["Content-Security-Policy"]
    assert all(part in policy for part in ("default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"))
    assert "unsafe" not in policy
    assert (answer.headers["Referrer-Policy"], answer.headers["Cache-Control"]) == ("same-origin", "no-store")


def test_each_launch_has_its_own_token(host, tmp_path):
    assert Visitor(tmp_path).client.get("/").status_code == 200
    assert Visitor(tmp_path).app.test_client().get(host.guard.address()).status_code == 403


@pytest.mark.parametrize("path", ["/assets/app.py", "/assets/..%2Fapp.py", "/books/match.xlsx/", "/match.xlsx"])
def test_no_file_is_served_by_its_path(host, match, path):
    assert host.go(path).status == 404


def test_a_huge_request_is_refused(at_round):
    page = at_round.press("Add the message", Player="Ann", Message="x" * MAX_REQUEST_BYTES)
    assert page.status == 413
    assert "1 MB" in page.text


def test_players_text_stays_text(host):
    made = host.go("/new/match/performance-corruption").press("Make the match", Players=f"Ann\nBo\n{SCRIPT}")
    round = made.press("Start the match").follow("Round").press("Add the message", Player=SCRIPT, Message=SCRIPT)
    for page in (round, round.follow("Moves"), round.follow("Send"), round.follow(SCRIPT), round.follow("Fix")):
        assert SCRIPT in page.text
        assert "<script>" not in page.response.text
