"""Makes the training text of the shipped models. See docs/training.md."""
