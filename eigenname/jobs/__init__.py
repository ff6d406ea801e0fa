"""Tagging jobs over files: streamed, resumable, and on one machine or many."""
