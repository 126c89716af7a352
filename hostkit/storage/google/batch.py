"""A run's changes, as the requests of one batch."""

from itertools import count

from hostkit.grid import Changes
from hostkit.storage.google.service import Json
from hostkit.storage.google.single_cells import Patch, make_room, write_cells
from hostkit.storage.google.snapshot import Snapshot
from hostkit.storage.google.whole_tabs import WholeTab, is_current, set_dropdowns


class Batch:
    """The requests for all that the sheet does not hold yet. `front` is ignored: a sheet opens on its first tab."""

    def __init__(self, changes: Changes, snapshot: Snapshot) -> None:
        ids = {tab.name.casefold(): tab.id for tab in snapshot.tabs}
        free_ids = (id for id in count(1) if id not in ids.values())
        cells = {name.casefold(): values for name, values in changes.cells.items() if values}
        whole: dict[str, WholeTab] = {}
        for sheet in changes.sheets:
            name, old = sheet.name.casefold(), snapshot.find(sheet.name)
            if old is None:
                ids[name] = next(free_ids)
            if old is None or name in cells or not is_current(sheet, old):
                whole[name] = WholeTab(sheet, ids[name], old)

        # Every tab must exist before a dropdown can draw on it.
        self.requests: list[Json] = [request for tab in whole.values() for request in tab.clear()]
        for name, tab in whole.items():
            self.requests += tab.fill(ids)
            if values := cells.pop(name, None):
                rows, columns = map(max, zip(*values, strict=True))
                self.requests += make_room(tab.id, tab.row_count, tab.column_count, rows, columns)
                self.requests += write_cells(tab.id, values)
        by_name = {tab.name.casefold(): tab for tab in snapshot.tabs}
        self.patches = [Patch(by_name[name], values) for name, values in cells.items()]
        self.requests += (request for patch in self.patches for request in patch.requests())
        for name, dropdowns in changes.dropdowns.items():
            # Google refuses a dropdown in a table's typed columns, and the whole batch with it.
            if not (kept := by_name[name.casefold()]).has_table:
                self.requests += set_dropdowns(kept.id, kept.row_count, dropdowns, ids)
