"""What each of Google's error replies means, and what the host can do about it."""

import re

from gspread.exceptions import APIError

from hostkit.errors import BookError
from hostkit.steps import Advice, advise
from hostkit.storage.google.waiting import TransientError

SIGN_IN_AGAIN = Advice(
    advise("Google no longer accepts your sign-in. Sign in again to renew it.", "sign_in"),
    "Google ends a person's sign-in after 7 days, but not a service account's. If you use a service account, check "
    "that this computer's clock is right, or make a new key.",
)
CANNOT_CREATE = (
    "Google does not let this account make sheets; a service account never can. Make a blank one yourself at "
    "https://sheets.new, share it with {who} as an Editor, and give hostkit its link."
)


class Rejected(BookError):
    """Google has turned a request down, and would do so again."""


def explain(error: APIError, url: str | None, who: str) -> TransientError | Rejected:
    """The error to raise for a reply. `url` is the sheet, or None if the request was to make one."""
    status, said = error.response.status_code, error.response.text
    retry_after = error.response.headers.get("Retry-After", "")
    seconds = int(retry_after) if retry_after.isdecimal() else 0
    # Drive gives its quota errors as 403.
    if status == 429 or (status == 403 and "ratelimitexceeded" in said.lower()):
        return TransientError("Google's quota of requests is used up for now", refused=True, retry_after=seconds)
    if status == 408 or status >= 500:
        return TransientError(f"Google is having trouble (error {status})", retry_after=seconds)
    return Rejected(_advice(status, said, str(error.error["message"]), url, who))


def _advice(status: int, said: str, message: str, url: str | None, who: str) -> str:
    if status == 401:
        return SIGN_IN_AGAIN
    if "SERVICE_DISABLED" in said or "accessNotConfigured" in said:
        api = "Drive" if "Drive API" in message else "Sheets"
        project = re.search(r"\?project=[\w-]+", message)
        return (
            f"The Google {api} API is switched off in your Google Cloud project. Click Enable at "
            f"https://console.cloud.google.com/apis/library/{api.lower()}.googleapis.com{project[0] if project else ''}"
            " and try again in a minute or two."
        )
    if "SCOPE_INSUFFICIENT" in said:
        return advise(
            "Your sign-in does not allow this. Sign in again, and tick every box that Google shows.", "sign_in"
        )
    if url is None:
        return CANNOT_CREATE.format(who=who)
    if status == 403:
        return f"hostkit may not open or edit {url}. In the sheet, click Share, and add {who} as an Editor."
    if status == 404:
        return f"There is no sheet at {url}. Open the sheet in your browser, and copy its whole link again."
    if "not supported for this document" in message:
        return (
            f"{url} is an Excel file that was only uploaded. Open it, choose File > Save as Google Sheets, and use "
            "the link of the new sheet."
        )
    if "typed columns" in message:
        return (
            f"A tab that hostkit rewrites in {url} has been converted to a table, whose column types do not allow "
            "that, so nothing was written. Click the arrow beside the table's name, and choose \"Revert to "
            'unformatted data".'
        )
    if "protected cell" in message:
        return (
            f"Part of {url} is protected, so nothing was written. Under Data > Protect sheets and ranges, remove "
            f"the protection or let {who} edit."
        )
    move = "If that does not show what to change, copy the match to an .xlsx file."
    return Advice(
        f"Google turned down a request for {url}, and nothing was written. It said: {message[:300]}",
        advise(move, "copy", source=url, target=None),
    )
