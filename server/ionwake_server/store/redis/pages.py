"""The scripts that read a log in pages of bounded size."""

from importlib.resources import files

from ionwake_server.store.tables import PAGE_BYTES, PROOF_BYTES

_PAGE = b"local PAGE_BYTES, PROOF_BYTES = %d, %d\n" % (PAGE_BYTES, PROOF_BYTES)
_PAGE += (files(__package__) / "page.lua").read_bytes()

CHANGES = _PAGE + (files(__package__) / "changes.lua").read_bytes()
ENTRIES = _PAGE + b"return page(KEYS[1], tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3]))"
