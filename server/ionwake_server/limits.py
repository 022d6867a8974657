"""The server's limits on size and number. docs/limits.md lists them, with the rates and the rules' own."""

KB = 1024
MB = 1024 * KB

MESSAGE_BYTES = 256 * KB
FRAME_BYTES = 1 * MB
"""A message past `MESSAGE_BYTES` is refused; past this one it is not even read, and the socket closes."""
BODY_BYTES = 256 * KB
BODY_SILENCE_SECONDS = 30

ENTRY_BYTES = 1 * MB
TABLE_ENTRIES = 250_000
TABLE_BYTES = 240 * MB
IMPORT_BYTES = 400 * MB
"""Room for the export of the largest table, with its pictures in base64."""
BACKUP_BYTES = 2048 * MB
"""Of a backup that is restored from the host's page. The command takes any size."""

PICTURE_UPLOAD_BYTES = 20 * MB
PICTURE_UPLOAD_SIDE = 16_384
PICTURE_PIXELS = 25_000_000
PHOTO_PIXELS = 65_000_000
"""For a baseline JPEG, which is scaled down as it is decoded."""
PICTURE_SIDE = 1920
PICTURE_BYTES = 1 * MB
PORTRAIT_SIDE = 512
PORTRAIT_BYTES = 128 * KB
TABLE_PICTURES = 2000
TABLE_PICTURE_BYTES = 100 * MB
PLAYER_PICTURES = 8
ALL_PLAYERS_PICTURES = 100

ADVENTURE_BYTES = 64 * MB
"""Of an adventure or a pack, with its pictures in base64."""
ADVENTURE_PICTURES = 500

PLAYERS = 50
SOCKETS_PER_SEAT = 32
SPECTATORS = 10_000
POLL_VOTERS = 50_000
VOTERS_AT_AN_ADDRESS = 50
DELAYED_LINKS = 8
DELAYS = 16
SEAT_REQUESTS = 12
SPARE_GM_KEYS = 16
REMEMBERED_INTENTS = 32
KEYRING_SEATS = 24
"""About 2 kB of cookie: nginx takes only 4 kB of an answer's headers."""

HELLO_SECONDS = 10
STALL_SECONDS = 30
BACKLOG_BYTES = 4 * MB

LOG_PAGE = 500
FRAME_PAGE = 100
HISTORY_PAGE_BYTES = 2 * MB
"""A page of the log or of a replay ends early, with the entry that takes it to this size."""
RECAP_ENTRIES = 5000
