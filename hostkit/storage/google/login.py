"""Signing in to Google, with a file that the host has downloaded from their own Cloud project."""

import json
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from google.auth.exceptions import RefreshError, TransportError
from google.auth.transport.requests import Request
from google_auth_oauthlib.flow import InstalledAppFlow
from oauthlib.oauth2 import OAuth2Error
from requests import RequestException

from hostkit.errors import BookError, UsageError
from hostkit.steps import advise
from hostkit.storage.google.account import SCOPES, Account, key_credentials, save_account

_MINUTES_TO_SIGN_IN = 10
_SECONDS_TO_ANSWER = 30
_OFFLINE = "Google did not answer. Check that you are online, and try again."


class _Flow(InstalledAppFlow):  # type: ignore[misc]
    """Hands the link of Google's page to the caller, in place of printing it."""

    on_link: Callable[[str], object] | None = None

    def authorization_url(self, **options: Any) -> tuple[str, str]:
        link, state = super().authorization_url(**options)
        if self.on_link:
            self.on_link(link)
        return link, state


def read_download(download: Path | bytes) -> Account:
    """The OAuth client or service account key in a file from the Cloud console, or in that file's contents."""
    file = download if isinstance(download, Path) else "That file"
    try:
        found = json.loads(download.read_bytes() if isinstance(download, Path) else download)
    except OSError as error:
        raise UsageError(f"{file} cannot be read ({error.strerror}). Check where the file was saved.") from None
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
        advise(f"{file} is neither an OAuth client nor a service account's key. See how to get one.", "sign_in")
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


def sign_in_with_browser(client: Account, on_link: Callable[[str], object] | None) -> None:
    """Have the host allow access in their browser, and keep the token that Google gives for it."""
    flow = _Flow.from_client_config(client, SCOPES, autogenerate_code_verifier=True)
    flow.on_link = on_link
    flow.fetch_token = partial(flow.fetch_token, timeout=_SECONDS_TO_ANSWER)
    try:
        granted = flow.run_local_server(
            host="127.0.0.1",
            port=0,
            open_browser=_has_browser(),
            timeout_seconds=60 * _MINUTES_TO_SIGN_IN,
            authorization_prompt_message=None,
            success_message="You can close this tab, and go back to hostkit.",
            # Without it, Google gives a lasting token only the first time.
            prompt="consent",
        )
    except RequestException:
        raise BookError(_OFFLINE) from None
    except Warning:
        # This is how oauthlib reports that fewer scopes were granted than it asked for.
        raise BookError("Not every box was ticked. Sign in again, and tick them all.") from None
    except (OAuth2Error, AttributeError):
        # The flow's timeout is an AttributeError.
        raise BookError(
            'The sign-in was refused or not finished. Try again. If Google said "Access blocked", first '
            'add your address under "Test users" at https://console.cloud.google.com/auth/audience.'
        ) from None
    save_account({"installed": client["installed"], "refresh_token": granted.refresh_token})


def _has_browser() -> bool:
    try:
        webbrowser.get()
    except webbrowser.Error:
        return False
    return True
