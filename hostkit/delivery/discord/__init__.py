"""Posting to Discord's webhooks. Only a match that has been given one imports this package."""
