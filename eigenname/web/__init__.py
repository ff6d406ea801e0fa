"""The app and the inference API."""
