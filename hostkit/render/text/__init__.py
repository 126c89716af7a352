"""Messages as plain text, Discord markdown and BBCode."""
