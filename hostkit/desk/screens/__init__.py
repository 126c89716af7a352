"""A module for each screen, with the changes that its forms make."""
