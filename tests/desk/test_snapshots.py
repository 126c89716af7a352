"""When a match is replayed for a page, and when the last replay will do."""

from dataclasses import replace

from hostkit import BookError
from hostkit.desk.books import KnownBook


def test_a_match_is_replayed_only_for_news_that_its_pages_lack(match):
    book = KnownBook(match.location, "match.xlsx")
    before = book.snapshot()
    match.add("Ann", "3 on A")
    assert book.snapshot() is not before

    known, news = book.snapshot(), match.sync()
    book.hear(news)
    assert book.snapshot() is known
    for other in (replace(news, missing=("Cy",)), replace(news, delivered=("Ann",)), BookError("Gone.")):
        known = book.snapshot()
        book.hear(other)
        assert book.snapshot() is not known
