"""Signing in, against the stand-in's token endpoint."""

# ruff: noqa: F811

import sys
from urllib.parse import parse_qsl, urlsplit

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from hostkit import BookError, UsageError, sign_in, sign_in_status
from hostkit.storage.google import account
from hostkit.storage.google.service import Service
from hostkit.storage.google.stand_in import Detour
from tests.support.files import cli
from tests.support.google_login import browser, client, config, download  # noqa: F401
from tests.support.reports import advised

REVOKED = (400, {"error": "invalid_grant"}, {})


@pytest.fixture
def key(google, tmp_path):
    pem = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    fields = {"client_email": "robot@example.invalid", "private_key": pem.decode(), "token_uri": f"{google.url}/token"}
    return download(tmp_path, {"type": "service_account", **fields})


def run(*arguments):
    return cli("login", *arguments).stdout


def signed_in(google):
    session, address = account.session()
    session.mount("https://", Detour(google.url))
    return Service(session, address)


def test_a_newcomer_is_shown_the_steps():
    steps = run()
    assert all(words in steps for words in ("Test users", "Desktop app", "7 days", "service account"))
    assert "Publish app" not in steps
    with pytest.raises(BookError, match="not signed in") as stop:
        account.session()
    assert advised(stop.value, "sign_in") == [{}]


def test_a_person_signs_in_and_their_token_is_used(google, client, browser):
    assert "Signed in" in run(client)
    assert browser.asked["scope"].split() == list(account.SCOPES)
    assert "code_challenge" in browser.asked
    assert signed_in(google).create("Match") == next(iter(google.sheets.values())).url
    assert {name.lower(): value for name, value in google.headers[-1].items()}["authorization"] == "Bearer access"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guards the user's folder itself")
def test_only_its_owner_can_read_the_token(client, browser):
    run(client)
    assert [path.stat().st_mode & 0o077 for path in (account.account_file(), account.account_file().parent)] == [0, 0]


def test_an_expired_sign_in_is_renewed_without_the_file(google, client, browser):
    run(client)
    client.unlink()
    google.fail("token", REVOKED)
    with pytest.raises(BookError, match="7 days") as stop:
        signed_in(google).create("Match")
    assert advised(stop.value, "sign_in") == [{}]
    google.token_reply["refresh_token"] = "newer"
    run()
    assert account.saved_account()["refresh_token"] == "newer"


def test_a_refused_or_partial_consent_saves_nothing(google, client, browser):
    google.token_reply["scope"] = account.SCOPES[0]
    with pytest.raises(BookError, match="tick them all"):
        sign_in(client)
    browser.test_users.clear()
    with pytest.raises(BookError, match=r'refused or not finished.*"Test users"'):
        sign_in(client)
    assert not account.account_file().exists()


def test_a_service_account_is_told_whom_to_share_with_and_cannot_make_sheets(google, key):
    assert "share it with robot@example.invalid" in run(key)
    with pytest.raises(BookError, match=r"share it with robot@example\.invalid"):
        signed_in(google).create("Match")
    assert google.requests == ["token"]


def test_a_revoked_key_is_not_kept(google, key):
    google.fail("token", REVOKED)
    with pytest.raises(BookError, match="new key"):
        sign_in(key)
    assert not account.account_file().exists()


@pytest.mark.parametrize(("contents", "advice"), [({"web": {}}, "Desktop app"), ([], "neither"), ({}, "neither")])
def test_the_wrong_file_is_named(tmp_path, contents, advice):
    with pytest.raises(UsageError, match=advice):
        sign_in(download(tmp_path, contents))


def test_the_library_signs_in_from_a_file_s_contents_and_prints_nothing(client, browser, capsys):
    assert not sign_in_status().signed_in
    with pytest.raises(UsageError, match="no sign-in to renew"):
        sign_in()
    links = []
    status = sign_in(client.read_bytes(), on_link=links.append)
    assert (status.signed_in, status.renewable, status.service_account) == (True, True, None)
    assert [dict(parse_qsl(urlsplit(link).query)) for link in links] == [browser.asked]
    assert capsys.readouterr().out == ""
