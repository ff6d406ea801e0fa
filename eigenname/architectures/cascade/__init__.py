"""A quick model that reads everything, and a thorough one for what it is unsure of."""
