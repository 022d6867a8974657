"""How people reach this server: on the LAN, through a tunnel, or at a public address."""
