"""A Google Sheet, as a `Book`."""
