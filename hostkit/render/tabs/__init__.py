"""The tabs that hostkit writes into a workbook."""
