"""The text of a worksheet's formulas."""

from itertools import product
from xml.etree.ElementTree import fromstring

from openpyxl.formula.translate import Translator
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from hostkit.grid import MAX_ROWS, Spot
from hostkit.storage.xlsx.markup import MAIN

_WIDEST_SPILL = 50


def read_formulas(xml: bytes) -> dict[Spot, str]:
    """Each formula, as `Book.formulas` gives it. Excel saves one that was filled down only in its first cell."""
    found: dict[Spot, str] = {}
    shared: dict[str | None, Translator] = {}
    for cell in fromstring(xml).iterfind(f"{{{MAIN}}}sheetData/*/*[{{{MAIN}}}f][@r]"):
        name, formula = cell.attrib["r"], next(cell.iterfind(f"{{{MAIN}}}f"))
        text = f"={formula.text or ''}"
        if formula.get("t") == "shared":
            if formula.text:
                shared[formula.get("si")] = Translator(text, name)
            text = shared[formula.get("si")].translate_formula(name)
        elif formula.get("t") == "array":
            left, top, right, bottom = (bound or 1 for bound in range_boundaries(formula.get("ref", name)))
            spill = product(range(top, bottom + 1)[:MAX_ROWS], range(left, right + 1)[:_WIDEST_SPILL])
            found |= dict.fromkeys(spill, "")
            text = f"{{{text}}}"
        found[coordinate_to_tuple(name)] = text
    return found
