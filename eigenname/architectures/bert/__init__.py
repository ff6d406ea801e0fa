"""A transformer encoder with one linear head for each level."""
