"""Scores for predictions against gold."""
