"""Signing in to Google: how things stand, and the steps that guide a host through it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from hostkit.errors import UsageError
from hostkit.storage.google.account import account_file, saved_account

_CONSOLE = "https://console.cloud.google.com"


@dataclass(frozen=True)
class Instruction:
    """Something for the host to do by hand, with the pages on which to do it."""

    text: str
    links: tuple[str, ...] = ()


_SET_UP = (
    Instruction("Make a project, with any name:", (f"{_CONSOLE}/projectcreate",)),
    Instruction(
        "Click Enable on both of these pages:",
        (f"{_CONSOLE}/apis/library/sheets.googleapis.com", f"{_CONSOLE}/apis/library/drive.googleapis.com"),
    ),
    Instruction(
        'Click "Get started", call the app hostkit, and choose the audience "External":', (f"{_CONSOLE}/auth/overview",)
    ),
    Instruction(
        'Under "Test users", click "Add users", and add the Google address that you will sign in with:',
        (f"{_CONSOLE}/auth/audience",),
    ),
    Instruction('Create a client of the type "Desktop app", and click "Download JSON":', (f"{_CONSOLE}/auth/clients",)),
)
_LASTING = Instruction(
    "Google ends such a sign-in after 7 days. For one that lasts, use a service account in place of steps 3 to 5. "
    "Create one, open it, and choose Keys > Add key > Create new key > JSON. You then share each sheet with the "
    "account's address.",
    (f"{_CONSOLE}/iam-admin/serviceaccounts",),
)
_CONSENT = (
    Instruction("Google will warn that it has not verified the app. The app is your own, so click Continue."),
    Instruction(
        "Then tick both boxes: one lets hostkit edit sheets, and the other lets it check that a sheet is not shared "
        "by link."
    ),
    Instruction(
        'If Google says "Access blocked", add your address under "Test users", and start the sign-in again:',
        (f"{_CONSOLE}/auth/audience",),
    ),
)


@dataclass(frozen=True)
class SignInStatus:
    """The Google sign-in that is saved on this computer, and how to get one."""

    signed_in: bool
    """Whether one is saved. Google may have ended it since."""
    renewable: bool
    """Whether `sign_in` can do without a file."""
    service_account: str | None
    """The address with which to share each sheet, unless a person signed in."""
    file: Path
    """Where it is kept. Deleting this signs out."""
    set_up: tuple[Instruction, ...] = _SET_UP
    """The numbered steps that end with the file for `sign_in`."""
    lasting: Instruction = _LASTING
    """The other way to get a file."""
    consent: tuple[Instruction, ...] = _CONSENT
    """What to do on Google's page during `sign_in`."""


def status() -> SignInStatus:
    account = saved_account()
    address = account.get("client_email") if account.get("type") == "service_account" else None
    renewable = "installed" in account
    return SignInStatus(bool(address) or (renewable and "refresh_token" in account), renewable, address, account_file())


def sign_in(file: Path | bytes | None, on_link: Callable[[str], object] | None) -> SignInStatus:
    from hostkit.storage.google.login import read_download, sign_in_with_browser, sign_in_with_key

    account = saved_account() if file is None else read_download(file)
    if "installed" in account:
        sign_in_with_browser(account, on_link)
    elif file is not None:
        sign_in_with_key(account)
    else:
        raise UsageError("There is no sign-in to renew. Give the file that you downloaded from Google.")
    return status()
