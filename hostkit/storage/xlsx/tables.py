"""Excel's Tables, which the host may have put on any tab."""

from collections.abc import Collection

from openpyxl.utils.cell import range_boundaries

from hostkit.grid import Spot, cell_name
from hostkit.storage.xlsx import markup
from hostkit.storage.xlsx.package import Package


def table_parts(package: Package, sheet_part: str) -> list[str]:
    """The parts that define a worksheet's Tables."""
    return [each.part for each in package.relations(sheet_part) if each.kind == "table" and each.part in package]


def extend_tables(package: Package, sheet_part: str, written: Collection[Spot]) -> None:
    """Grow each Table over the rows written directly below it, as Excel does when they are typed."""
    for part in table_parts(package, sheet_part):
        table = package.tree(part)
        left, top, right, bottom = (bound or 1 for bound in range_boundaries(table.attrib["ref"]))
        rows = {row for row, column in written if left <= column <= right}
        # A row of totals must stay the last of its Table.
        if bottom + 1 not in rows or table.get("totalsRowCount", "0") != "0":
            continue
        while bottom + 1 in rows:
            bottom += 1
        cells = f"{cell_name(top, left)}:{cell_name(bottom, right)}"
        xml = markup.set_attribute(package.text(part), "table", "ref", cells)
        package.put(part, markup.set_attribute(xml, "autoFilter", "ref", cells))
