"""The model folder: its manifest, its tensors, its records, and fetching it."""
