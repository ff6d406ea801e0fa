"""Steps after the model. Each takes a stream of documents and gives one back."""
