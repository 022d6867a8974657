"""The starship chase."""
