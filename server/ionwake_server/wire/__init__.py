"""Everything that crosses the network, as msgspec structs.

`python -m ionwake_server.wire` prints one JSON Schema of every struct in this package's modules.
"""
