"""The most frequent tag, as a baseline."""
