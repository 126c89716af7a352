"""Reaching players: their own sheets, Discord and the outbox page."""
