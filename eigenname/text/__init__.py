"""From raw text to sentences, words, subwords and windows."""
