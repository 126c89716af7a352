"""A match or a season as plain values, from which a front end can draw any page."""
