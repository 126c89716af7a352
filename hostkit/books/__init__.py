"""Reading a workbook, and committing a run's changes to it. A location is a file's path or a URL."""

from pathlib import Path

from hostkit.books.book import Book, Insist
from hostkit.books.xlsx import XlsxBook

__all__ = ["Book", "Insist", "create_book", "is_url", "open_book"]


def is_url(location: str) -> bool:
    return location.lower().startswith(("https://", "http://"))


def open_book(location: str, insist: Insist) -> Book:
    return XlsxBook.open(Path(location), ignore_lock=insist.ignore_lock)


def create_book(location: str, first_tab: str, insist: Insist) -> Book:
    """An empty workbook with one tab, which its commit brings into being. It never overwrites one."""
    return XlsxBook.blank(Path(location), first_tab)
