"""How each kind of model is stored and how it scores words."""
