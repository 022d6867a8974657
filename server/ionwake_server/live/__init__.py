"""The tables that this process has in memory, and the sockets on them."""
