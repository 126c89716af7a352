"""Bringing the journal up to date with the rows that the workbook now holds."""
