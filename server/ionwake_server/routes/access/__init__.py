"""Routes that hand out keys, and take them back."""
