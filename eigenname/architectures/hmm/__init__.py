"""A hidden Markov model, as a baseline."""
