"""How merged cells are read, in every kind of workbook."""

from hostkit.grid import Grid


def spread_merged(grid: Grid, rows: range, columns: range) -> None:
    """A merged cell stands for each filled row that it covers, as when one Round is merged down several."""
    value = grid.rows.get(rows[0], {}).get(columns[0])
    for number in rows:
        grid.reserved.update((number, column) for column in columns)
        row = grid.rows.get(number, {})
        # LibreOffice can keep what was in the covered cells, though nobody sees it.
        for column in columns[number == rows[0] :]:
            row.pop(column, None)
        if row and value is not None:
            row[columns[0]] = value
