"""The host's Google sign-in, as it is kept between runs."""

import json
from pathlib import Path
from typing import Any

from google.auth.transport.requests import AuthorizedSession
from google.oauth2 import credentials, service_account
from platformdirs import user_config_path
from requests import Session

from hostkit.errors import BookError
from hostkit.steps import advise
from hostkit.storage.private import read_private, save_private

# `drive.file` would be narrower, but reaches no sheet that the host made by hand, and no form's responses.
# The second scope is the narrowest that shows whether such a sheet is open to anyone with its link.
SCOPES = ("https://www.googleapis.com/auth/spreadsheets", "https://www.googleapis.com/auth/drive.metadata.readonly")

Account = dict[str, Any]
"""A service account's key; or an OAuth client, under `installed`, with a person's `refresh_token` beside it."""


def account_file() -> Path:
    return user_config_path("hostkit", appauthor=False) / "google.json"


def saved_account() -> Account:
    """The saved sign-in, which is empty if there is none that can be read."""
    try:
        return dict(json.loads(read_private(account_file())))
    except (OSError, TypeError, ValueError):
        return {}


def save_account(account: Account) -> None:
    file = account_file()
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        save_private(file, json.dumps(account))
    except OSError as error:
        failed = f"The sign-in could not be saved in {file.parent} ({error.strerror})."
        raise BookError(advise(f"{failed} Make that folder writable, and sign in again.", "sign_in")) from None


def key_credentials(key: Account) -> Any:
    return service_account.Credentials.from_service_account_info(key, scopes=SCOPES)


def session() -> tuple[Session, str | None]:
    """A signed-in session, and the address of its service account if it is not a person's."""
    account = saved_account()
    try:
        if account.get("type") == "service_account":
            return AuthorizedSession(key_credentials(account)), account["client_email"]
        client = {field: account["installed"][field] for field in ("client_id", "client_secret", "token_uri")}
        return AuthorizedSession(credentials.Credentials(None, account["refresh_token"], **client)), None
    except (KeyError, ValueError):
        raise BookError(advise("hostkit is not signed in to Google. Sign in first.", "sign_in")) from None
