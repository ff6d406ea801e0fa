"""Replacing personal details, and putting them back."""
