"""The commands that take a host to Google Sheets and back: `login` and `copy`."""

from pathlib import Path

import click

from hostkit.cli import options, output

_SET_UP_STEPS = """\
Google lets a program into your sheets only through a Cloud project of your own. It is free, and is set up once.

1. Make a project, with any name:
   https://console.cloud.google.com/projectcreate
2. Click Enable on both of these pages:
   https://console.cloud.google.com/apis/library/sheets.googleapis.com
   https://console.cloud.google.com/apis/library/drive.googleapis.com
3. Click "Get started", call the app hostkit, and choose the audience "External":
   https://console.cloud.google.com/auth/overview
4. Under "Test users", click "Add users", and add the Google address that you will sign in with:
   https://console.cloud.google.com/auth/audience
5. Create a client of the type "Desktop app", and click "Download JSON":
   https://console.cloud.google.com/auth/clients

Google ends such a sign-in after 7 days, and `hostkit login` then renews it.

For a sign-in that lasts, use a service account in place of steps 3 to 5. Create one, open it, and choose
Keys > Add key > Create new key > JSON. You then share each sheet with the account's address.
   https://console.cloud.google.com/iam-admin/serviceaccounts"""

_CONSENT_STEPS = """\
Google will warn that it has not verified the app. The app is your own, so click Continue.
Then tick both boxes: one lets hostkit edit sheets, and the other lets it check that a sheet is not shared by link.
If Google says "Access blocked", add your address under "Test users" at
https://console.cloud.google.com/auth/audience, press Ctrl+C here, and run this command again."""


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
def login(file: Path | None) -> None:
    """Sign in to Google, to host from Google Sheets.

    FILE is an OAuth client or a service account's key. Without it, this shows how to get one, or renews your sign-in.
    """
    from hostkit.storage.google.account import account_file, saved_account
    from hostkit.storage.google.login import read_download, sign_in_with_browser, sign_in_with_key

    account = read_download(file) if file else saved_account()
    if "installed" in account:
        click.echo(_CONSENT_STEPS)
        sign_in_with_browser(account)
        step = (
            '`hostkit new GAME google --players "Ann,Bo,Cy"` makes a match in a new Google Sheet.\n'
            "Google ends this sign-in after 7 days. `hostkit login` renews it, and needs no file."
        )
    elif file:
        sign_in_with_key(account)
        step = (
            f"Make a blank sheet at https://sheets.new, and share it with {account['client_email']} as an Editor.\n"
            '`hostkit new GAME "LINK" --players "Ann,Bo,Cy"` makes a match in it.'
        )
    else:
        click.echo(_SET_UP_STEPS)
        output.print_next("Type `hostkit login` and a space, drag the downloaded file onto this window, press Enter.")
        return
    click.echo(f"Signed in. Keep {account_file()} to yourself, and delete it to sign out.")
    output.print_next(step)


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
@options.allow_link_sharing
def copy(source: str, target: str, allow_link_sharing: bool) -> None:
    """Copy a match between an .xlsx file and Google Sheets.

    TO is a new .xlsx file, the link of a blank sheet, or the word google to have a sheet made.
    """
    from hostkit.match.copying import copy_match
    from hostkit.storage import WriteOptions

    output.print_report(copy_match(source, target, WriteOptions(allow_link_sharing=allow_link_sharing)))
