"""What is true of a table, and how each event changes it."""
