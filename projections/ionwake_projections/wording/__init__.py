"""English that views and journal lines share."""
