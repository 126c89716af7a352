"""How merged cells are read, in every kind of workbook."""

from hostkit.grid import Grid


def spread_merged(grid: Grid, rows: range, columns: range) -> None:
    """A merged cell stands for each filled row that it covers, as when one Round is merged down several."""
    value = grid.rows.get(rows[0], {}).get(columns[0])
    standing = grid.struck.get((rows[0], columns[0]))
    for number in rows:
        grid.reserved.update((number, column) for column in columns)
        row = grid.rows.get(number, {})
        # LibreOffice can keep what was in the covered cells, though nobody sees it.
        for column in columns[number == rows[0] :]:
            row.pop(column, None)
            grid.struck.pop((number, column), None)
        if row and value is not None and number != rows[0]:
            row[columns[0]] = value
            grid.spread.add((number, columns[0]))
            if standing is not None:
                grid.struck[number, columns[0]] = standing
