"""Reading and writing files safely: decoding, atomic writes, locks and the cache."""
