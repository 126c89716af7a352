"""Reaching players on Discord, by a bot or by webhooks. Only a match that has either imports this package."""
