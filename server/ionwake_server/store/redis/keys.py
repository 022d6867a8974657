"""The names of the keys in Redis.

| key                      | type   | holds                                                               |
| `ionwake:{TABLE}:log`    | stream | one `entry` for each seq; also the name of the table's channel      |
| `ionwake:{TABLE}:record` | hash   | `access`, its `version`, and the seq of each `command:SEAT:ID`      |
| `ionwake:{TABLE}:album`  | hash   | each picture by its id, their `uploads`, and the `version` of those |
| `ionwake:{TABLE}:votes`  | hash   | for a day, the latest poll's `tally`, and each voter's choice        |
| `ionwake:{TABLE}:hook`   | hash   | the webhook's `record`, and its `cursor`                            |
| `ionwake:hooks`          | set    | every table that has a webhook, and for a while some that had       |
| `ionwake:{TABLE}:seal`   | string | there only while a poll is being closed                             |
| `ionwake:code:CODE`      | string | the table to ask about a join or hand-over code; the record decides |
| `ionwake:intent:ID`      | string | for a day, the table that a request made                            |
"""


def log_key(table: str) -> str:
    return f"ionwake:{{{table}}}:log"


def record_key(table: str) -> str:
    return f"ionwake:{{{table}}}:record"


def album_key(table: str) -> str:
    return f"ionwake:{{{table}}}:album"


def ballots_key(table: str) -> str:
    return f"ionwake:{{{table}}}:votes"


def hook_key(table: str) -> str:
    return f"ionwake:{{{table}}}:hook"


def seal_key(table: str) -> str:
    return f"ionwake:{{{table}}}:seal"


def code_key(code: str) -> str:
    return f"ionwake:code:{code}"


def intent_key(intent: str) -> str:
    return f"ionwake:intent:{intent}"


def publish_command(cluster: bool) -> str:
    return "SPUBLISH" if cluster else "PUBLISH"
