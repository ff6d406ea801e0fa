"""Labelled corpora: readers, splits and downloads."""
