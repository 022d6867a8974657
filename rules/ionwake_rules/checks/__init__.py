"""One check: whether it is allowed, its sum and odds, and its roll."""
