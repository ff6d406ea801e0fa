"""Subword embeddings, a bidirectional LSTM, and if wanted a CRF."""
