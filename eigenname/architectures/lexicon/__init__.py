"""A list of names, counted from a corpus or given."""
