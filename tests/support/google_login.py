"""Fixtures for signing in to the stand-in for Google: a config of the test's own, a browser, and a downloaded file."""

import json
import threading
import webbrowser
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest
import requests

from hostkit.storage.google import account


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    monkeypatch.setattr(account, "user_config_path", lambda name, appauthor: tmp_path / "config" / name)
    # The stand-in speaks plain HTTP.
    monkeypatch.setenv("OAUTHLIB_INSECURE_TRANSPORT", "1")


@pytest.fixture
def browser(monkeypatch):
    """Answers the consent page of an unpublished app as `user`, and keeps what was asked."""

    def visit(url, **options):
        browser.asked = asked = dict(parse_qsl(urlsplit(url).query))
        reply = {"code": "granted"} if browser.user in browser.test_users else {"error": "access_denied"}
        arguments = asked["redirect_uri"], reply | {"state": asked["state"]}
        threading.Thread(target=requests.get, args=arguments).start()

    browser = SimpleNamespace(open=visit, user="host", test_users=["host"])
    monkeypatch.setattr(webbrowser, "get", lambda name=None: browser)
    return browser


@pytest.fixture
def client(google, tmp_path):
    ends = {"auth_uri": f"{google.url}/auth", "token_uri": f"{google.url}/token"}
    return download(tmp_path, {"installed": {"client_id": "id", "client_secret": "secret", **ends}})


def download(folder, contents):
    (file := folder / "download.json").write_text(json.dumps(contents))
    return file
