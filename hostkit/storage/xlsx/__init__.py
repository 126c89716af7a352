"""xlsx workbooks.

Saving with openpyxl would drop formulas' cached values, pictures and much else. So it reads cells and makes
the empty workbook, and a commit splices our tabs and cells into the file, copying every other part as it is.
"""

from hostkit.storage.xlsx.book import XlsxBook

__all__ = ["XlsxBook"]
