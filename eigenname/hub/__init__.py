"""The Hugging Face Hub: fetching, exporting and publishing models."""
