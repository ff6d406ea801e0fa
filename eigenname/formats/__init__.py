"""Every reader and writer, for texts and for corpora. `table.py` lists them."""
