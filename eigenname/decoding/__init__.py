"""From each word's logits to spans with scores."""
