"""Adventures: their files, those that come with Ionwake, and adding one to a table."""
