"""Reading a workbook, and committing a run's changes to it. A location is a file's path or a URL.

openpyxl and Google's libraries are slow to import, so each is brought in only by its own kind of workbook.
"""

from pathlib import Path

from hostkit.errors import BookBusy
from hostkit.storage.book import Book, WriteOptions

__all__ = ["Book", "BookBusy", "WriteOptions", "create_book", "is_url", "new_spreadsheet", "open_book"]


def is_url(location: str) -> bool:
    return location.lower().startswith(("https://", "http://"))


def open_book(location: str, options: WriteOptions) -> Book:
    if not is_url(location):
        from hostkit.storage.xlsx import XlsxBook

        return XlsxBook.open(Path(location), ignore_lock=options.ignore_lock)
    from hostkit.storage.google.book import GoogleBook

    return GoogleBook(location, options)


def create_book(location: str, first_tab: str, options: WriteOptions) -> Book:
    """An empty workbook with one tab, which its commit brings into being. It never overwrites one."""
    if not is_url(location):
        from hostkit.storage.xlsx import XlsxBook

        return XlsxBook.blank(Path(location), first_tab)
    from hostkit.storage.google.book import GoogleBook

    return GoogleBook.blank(location, first_tab, options)


def new_spreadsheet(title: str) -> str:
    """Make a blank Google Sheet that only the host can open, and return its URL."""
    from hostkit.storage.google.service import connect

    return connect().create(title)
