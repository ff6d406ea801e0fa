"""The commands. Each is a thin wrapper, and imports what it needs only when it runs."""
