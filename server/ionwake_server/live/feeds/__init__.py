"""A table's views on their way to its sockets, live or delayed."""
