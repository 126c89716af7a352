"""`python -m hostkit`."""

from hostkit.cli import main

main()
