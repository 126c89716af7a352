"""Tools for those who write games: a scaffold to start from, and random matches to try them on."""
