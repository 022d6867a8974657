"""The Lua scripts beside this file. The connection gives each the number of replicas as a last argument."""

import hashlib
from importlib.resources import files


class Script:
    def __init__(self, name: str) -> None:
        self.source = (files(__package__) / f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


COMMIT = Script("commit")
CREATE = Script("create")
CHANGES = Script("changes")
SCRIPTS = (COMMIT, CREATE, CHANGES)
