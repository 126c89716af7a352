"""LibreOffice opens what we write, and a match that it has saved carries on."""

import shutil

import hostkit
from hostkit.match.examples import new_example
from tests.support.files import WRITTEN_GAMES, libreoffice, result, tab_names, values


def test_each_game_opens_and_carries_on(tmp_path):
    books = [tmp_path / f"{game}.xlsx" for game in WRITTEN_GAMES]
    for book in books:
        new_example(book.stem, book)
        hostkit.open(book).resolve(through=2)
        hostkit.open(book).sync()
    for book, saved in zip(books, libreoffice(tmp_path / "saved", *books), strict=True):
        assert tab_names(saved) == tab_names(book)
        assert values(saved, "Public") == values(book, "Public")
        assert hostkit.open(saved).sync().messages == ()
        for each in (book, saved):
            hostkit.open(each).resolve(through="end")
        assert result(saved) == result(book)

    # What we spliced into LibreOffice's own file must open too.
    spliced = shutil.copyfile(saved, tmp_path / "spliced.xlsx")
    (again,) = libreoffice(tmp_path / "saved", spliced)
    assert values(again, "Standings") == values(book, "Standings")
