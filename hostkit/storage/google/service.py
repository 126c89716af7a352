"""The requests that hostkit makes of Google. Each is sent once, and raises `TransientError` if worth repeating."""

import json
import os
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from google.auth.exceptions import RefreshError, TransportError
from gspread import urls
from gspread.exceptions import APIError
from gspread.http_client import HTTPClient
from requests import RequestException, Session

from hostkit.errors import BookBusy
from hostkit.storage import files
from hostkit.storage.google import account, stand_in
from hostkit.storage.google.links import sheet_url
from hostkit.storage.google.refusals import CANNOT_CREATE, SIGN_IN_AGAIN, Rejected, explain
from hostkit.storage.google.waiting import ReadLimiter, TransientError, with_retries

Json = dict[str, Any]

# Google works on a request for up to 180 seconds, and one that it is still working on must not be sent again.
_SECONDS_TO_CONNECT, _SECONDS_TO_ANSWER = 10, 200


class Service:
    """The Sheets and Drive APIs, as one account."""

    def __init__(self, session: Session, service_account: str | None = None) -> None:
        self._client = HTTPClient(None, session)  # type: ignore[arg-type]  # With a session, it takes no credentials.
        self._client.set_timeout((_SECONDS_TO_CONNECT, _SECONDS_TO_ANSWER))
        self._service_account = service_account
        self._who = service_account or "the Google account that you signed in with"
        self._limiter = ReadLimiter()

    def read(self, id: str, fields: str) -> Json:
        self._limiter.before_read()
        return self._send(id, urls.SPREADSHEET_URL % id, {"fields": fields})

    def write(self, id: str, requests: Sequence[Json]) -> None:
        """Send one batch. Google applies all of its requests or none."""
        self._send(id, urls.SPREADSHEET_BATCH_UPDATE_URL % id, {"fields": "spreadsheetId"}, {"requests": requests})

    def audiences(self, id: str) -> Iterator[str]:
        """Each kind of grantee that the sheet is shared with: user, group, domain or anyone."""
        query = {
            "fields": "nextPageToken,permissions(type)",
            "includePermissionsForView": "published",
            "supportsAllDrives": "true",
        }
        while True:
            page = self._send(id, f"{urls.DRIVE_FILES_API_V3_URL}/{id}/permissions", query)
            yield from (permission["type"] for permission in page.get("permissions", ()))
            if "nextPageToken" not in page:
                return
            query["pageToken"] = page["nextPageToken"]

    def create(self, title: str) -> str:
        """The URL of a new, blank sheet."""
        if self._service_account:
            raise Rejected(CANNOT_CREATE.format(who=self._who))

        def attempt() -> Json:
            body = {"properties": {"title": title}}
            try:
                return self._send(None, urls.SPREADSHEETS_API_V4_BASE_URL, {"fields": "spreadsheetId"}, body)
            except TransientError as error:
                if error.refused:
                    raise
                raise BookBusy(
                    f'{error}. Try again in a minute. If a blank sheet "{title}" turns up in your Drive, delete it.'
                ) from None

        return sheet_url(with_retries(attempt)["spreadsheetId"])

    def _send(self, id: str | None, endpoint: str, query: dict[str, str], body: Json | None = None) -> Json:
        url = sheet_url(id) if id else None
        try:
            response = self._client.request(
                "post" if body else "get",
                endpoint,
                {**query, "prettyPrint": "false"},
                json.dumps(body, separators=(",", ":")).encode() if body else None,
                # Google compresses its reply only for a user agent that has this word in it.
                headers={"Content-Type": "application/json", "User-Agent": "hostkit (gzip)"},
            )
            if len(response.content) > files.MAX_BYTES:
                raise files.too_large(str(url), f"its cells come to over {files.MAX_BYTES // 10**6} MB")
            reply: Json = response.json()
        except APIError as error:
            raise explain(error, url, self._who) from None
        except RefreshError as error:
            if error.retryable:
                raise TransientError("Google's sign-in service is having trouble", refused=True) from None
            raise Rejected(SIGN_IN_AGAIN) from None
        except (RequestException, TransportError):
            raise TransientError("Google did not answer") from None
        return reply


def connect() -> Service:
    """The one service of this process, so that all its sheets share a connection, a token and the quota."""
    return _service(os.environ.get(stand_in.VARIABLE, ""))


@cache
def _service(stand_in_url: str) -> Service:
    return Service(stand_in.session(stand_in_url)) if stand_in_url else Service(*account.session())
