"""A match in its workbook, and the operations on it: create, play, copy, post and audit."""
