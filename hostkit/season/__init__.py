"""Seasons: garnets, tokens and eliminations, carried from one match to the next. See docs/season.md."""

from hostkit.season.creation import new_episode, new_season
from hostkit.season.inputs import is_season
from hostkit.season.season import Season

__all__ = ["Season", "is_season", "new_episode", "new_season"]
