"""What users call: `load` and the `Tagger`."""
