"""A match on disk whose players have their own sheets."""

import openpyxl

import hostkit
from tests.support.files import values


class Table:
    """A started match on disk, whose players have their own xlsx sheets."""

    def __init__(self, book):
        self.book, self.match = book, hostkit.open(book)
        self.match.start()
        self.match.handout()

    def sheet(self, player):
        return self.book.parent / "match players" / f"match - {player}.xlsx"

    def edit(self, player, change):
        path = self.sheet(player) if player else self.book
        workbook = openpyxl.load_workbook(path)
        change(workbook)
        workbook.save(path)

    def send(self, player, tab, row=None, **cells):
        """Fill in a row of a player's sheet, by default a new one, and tick it unless told otherwise."""

        def fill(workbook):
            sheet = workbook[tab]
            number, headers = row or sheet.max_row + 1, [cell.value for cell in sheet[1]]
            for header, value in {"Send": True, **cells}.items():
                if header not in headers:
                    headers.append(header)
                    sheet.cell(1, len(headers), header)
                sheet.cell(number, headers.index(header) + 1).value = value

        self.edit(player, fill)

    def rows(self, tab, *headers):
        header, *rows = values(self.book, tab)
        return [tuple(row[header.index(name)] for name in headers) for row in rows]

    def messages(self, player):
        return "\n".join(str(cell) for row in values(self.sheet(player), "Messages") for cell in row if cell)
