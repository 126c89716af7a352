"""Each usual failure says what to do."""

import pytest

import hostkit
from hostkit import BookError, UsageError
from hostkit.match.match import Match
from hostkit.storage import BookBusy, WriteOptions, files, new_spreadsheet, open_book
from hostkit.storage.google import stand_in
from tests.support.corruption import GAME
from tests.support.files import cli, python
from tests.support.google import REPLY_LOST, refusal
from tests.support.reports import advised

API_OFF = "Google {} API has not been used in project 42 before or it is disabled. Visit overview?project=42 and retry."


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (403, "click Share"),
        (404, "copy its whole link"),
        (401, "hostkit login"),
        (refusal(403, API_OFF.format("Sheets"), "SERVICE_DISABLED"), "library/sheets.googleapis.com?project=42"),
        (refusal(403, reason="ACCESS_TOKEN_SCOPE_INSUFFICIENT"), "tick every box"),
        (refusal(400, "This operation is not supported for this document"), "Save as Google Sheets"),
        (refusal(400, "Something new"), "Something new"),
    ],
)
def test_a_lasting_failure_is_explained_at_once(google, fault, advice):
    google.fail("read", fault)
    outcome = cli("check", google.blank().url)
    assert (outcome.exit_code, google.requests) == (3, ["read"])
    assert advice in outcome.stderr


def test_a_protected_range_is_named_and_is_not_worth_retrying(google, sheet):
    google.fail("write", refusal(400, "You are trying to edit a protected cell or object."))
    with pytest.raises(BookError, match="Protect sheets and ranges") as caught:
        hostkit.open(sheet.url).sync()
    assert not isinstance(caught.value, BookBusy)


def test_a_tab_converted_to_a_table_is_named_as_the_cause(sheet):
    sheet.tab("DM Ann").is_table = True
    with pytest.raises(BookError, match=r"converted to a table.*nothing was written.*Revert"):
        hostkit.open(sheet.url).sync()
    assert sheet.cell("Queries", "A2") is None


@pytest.mark.parametrize("audience", ["anyone", "domain"])
def test_no_secrets_go_into_a_sheet_shared_by_link_unless_the_host_insists(google, sheet, audience):
    sheet.audiences.append(audience)
    with pytest.raises(BookError, match="with the link") as stop:
        hostkit.open(sheet.url).sync()
    assert advised(stop.value, "open") == [{"allow_link_sharing": True}]
    assert "write" not in google.requests
    assert Match(sheet.url, allow_link_sharing=True).sync().messages


def test_nor_into_a_blank_one(google):
    sheet = google.blank()
    sheet.audiences.append("anyone")
    assert cli("new", GAME, sheet.url, "--players", "Ann,Bo,Cy").exit_code == 3
    assert (sheet.names, sheet.rows("Sheet1")) == (["Sheet1"], [])


def test_nor_when_the_sharing_cannot_be_seen(google, sheet):
    google.fail("sharing", refusal(403, API_OFF.format("Drive"), "accessNotConfigured"))
    with pytest.raises(BookError, match=r"cannot see who .* no secrets were written.*library/drive"):
        hostkit.open(sheet.url).sync()
    assert "write" not in google.requests


def test_new_makes_a_sheet_and_prints_its_link(google):
    outcome = cli("new", GAME, "google", "--players", "Ann,Bo,Cy")
    [sheet] = google.sheets.values()
    assert sheet.url in outcome.stdout
    assert sheet.names[:3] == ["Host", "Match", "Players"]
    assert len(google.requests) <= 5


def test_no_sheet_is_made_for_a_match_that_cannot_be(google):
    assert cli("new", GAME, "google", "--players", "Ann,Ann").exit_code == 2
    assert not google.requests


def test_an_account_that_cannot_make_sheets_is_told_to_share_a_blank_one(google):
    google.can_create = False
    with pytest.raises(BookError, match=r"sheets\.new"):
        new_spreadsheet("Match")


def test_a_lost_reply_does_not_make_two_sheets(google):
    google.fail("create", 429, REPLY_LOST)
    with pytest.raises(BookBusy, match="blank sheet"):
        new_spreadsheet("Match")
    assert len(google.sheets) == 1


def test_an_oversized_sheet_is_refused(google, sheet, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 10_000)
    with pytest.raises(BookError, match="too large"):
        open_book(sheet.url, WriteOptions())


@pytest.mark.parametrize("path", ["document/d/abc/edit", "spreadsheets/d/e/2PACX-abc/pubhtml", "spreadsheets/u/0/"])
def test_a_link_to_something_else_is_refused_unopened(google, path):
    with pytest.raises(BookError, match="address bar"):
        open_book(f"https://docs.google.com/{path}", WriteOptions())
    assert not google.requests


@pytest.mark.parametrize(
    "url", ["http://example.invalid:80", "http://127.0.0.1.invalid:80", "http://127.0.0.1:80@example.invalid", "8080"]
)
def test_the_stand_in_must_be_on_loopback(url):
    with pytest.raises(UsageError, match="on this computer"):
        stand_in.session(url)


def test_the_installed_command_reaches_the_stand_in_with_no_credentials(google, sheet, tmp_path):
    (netrc := tmp_path / "netrc").write_text("default login me password secret")
    assert "Round 1 is open" in python("-m", "hostkit", "sync", sheet.url, NETRC=str(netrc)).stdout
    assert not any("Authorization" in headers for headers in google.headers)


def test_a_file_does_not_pay_for_googles_libraries(book):
    script = (
        f"import sys, hostkit; hostkit.open({str(book)!r}).sync(); print({{'gspread', 'requests'}} & set(sys.modules))"
    )
    assert python("-c", script).stdout.strip() == "set()"


def test_a_file_that_is_open_is_worth_retrying(book):
    book.with_name(f"~${book.name}").touch()
    with pytest.raises(BookBusy):
        hostkit.open(book).sync()
