"""Scripts for developing hostkit."""
