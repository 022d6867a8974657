"""The Lua scripts beside this file. The pipe gives each the number of replicas as a last argument."""

import hashlib
from importlib.resources import files


class Script:
    def __init__(self, name: str) -> None:
        self.source = (files(__package__) / f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()


COMMIT = Script("commit")
FOUND = Script("found")
NEWS = Script("news")
SCRIPTS = (COMMIT, FOUND, NEWS)
