"""The host's desk: a local web app in which requests become library calls, and their results become pages."""
