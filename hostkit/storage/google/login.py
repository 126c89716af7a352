"""Signing in to Google, with a file that the host has downloaded from their own Cloud project."""

import json
import webbrowser
from functools import partial
from pathlib import Path

from google.auth.exceptions import RefreshError, TransportError
from google.auth.transport.requests import Request
from google_auth_oauthlib.flow import InstalledAppFlow
from oauthlib.oauth2 import OAuth2Error
from requests import RequestException

from hostkit.errors import BookError, UsageError
from hostkit.storage.google.account import SCOPES, Account, key_credentials, save_account

_MINUTES_TO_SIGN_IN = 10
_SECONDS_TO_ANSWER = 30
_OFFLINE = "Google did not answer. Check that you are online, and run the command again."


def read_download(file: Path) -> Account:
    """The OAuth client or service account key in a file from the Cloud console."""
    try:
        found = json.loads(file.read_bytes())
    except OSError as error:
        raise UsageError(
            f"{file} cannot be read ({error.strerror}). Type `hostkit login`, a space, and drag the file onto this "
            "window."
        ) from None
    except ValueError:
        found = None
    match found:
        case {"type": "service_account", "client_email": str()}:
            return dict(found)
        case {"installed": {"client_id": str(), "client_secret": str(), "auth_uri": str(), "token_uri": str()}}:
            return {"installed": found["installed"]}
        case {"web": _}:
            raise UsageError(f'{file} is for a web application. Create another client, of the type "Desktop app".')
    raise UsageError(
        f"{file} is neither an OAuth client nor a service account's key. `hostkit login` shows how to get one."
    )


def sign_in_with_key(key: Account) -> None:
    """Keep a service account's key, once Google has accepted it."""
    try:
        key_credentials(key).refresh(partial(Request(), timeout=_SECONDS_TO_ANSWER))
    except TransportError:
        raise BookError(_OFFLINE) from None
    except (RefreshError, ValueError):
        raise BookError(
            "That key is damaged, or Google no longer accepts it. Check that this computer's clock is right, or "
            "make a new key at https://console.cloud.google.com/iam-admin/serviceaccounts."
        ) from None
    save_account(key)


def sign_in_with_browser(client: Account) -> None:
    """Have the host allow access in their browser, and keep the token that Google gives for it."""
    flow = InstalledAppFlow.from_client_config(client, SCOPES, autogenerate_code_verifier=True)
    flow.fetch_token = partial(flow.fetch_token, timeout=_SECONDS_TO_ANSWER)
    try:
        granted = flow.run_local_server(
            host="127.0.0.1",
            port=0,
            open_browser=_has_browser(),
            timeout_seconds=60 * _MINUTES_TO_SIGN_IN,
            authorization_prompt_message="If no browser opens, paste this into one on this computer:\n{url}",
            success_message="You can close this tab, and go back to hostkit.",
            # Without it, Google gives a lasting token only the first time.
            prompt="consent",
        )
    except RequestException:
        raise BookError(_OFFLINE) from None
    except Warning:
        # This is how oauthlib reports that fewer scopes were granted than it asked for.
        raise BookError("Not every box was ticked. Run the command again, and tick them all.") from None
    except (OAuth2Error, AttributeError):
        # The flow's timeout is an AttributeError.
        raise BookError(
            'The sign-in was refused or not finished. Run the command again. If Google said "Access blocked", first '
            'add your address under "Test users" at https://console.cloud.google.com/auth/audience.'
        ) from None
    save_account({"installed": client["installed"], "refresh_token": granted.refresh_token})


def _has_browser() -> bool:
    try:
        webbrowser.get()
    except webbrowser.Error:
        return False
    return True
