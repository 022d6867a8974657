"""Builds the web client into a wheel or an sdist, so that whoever installs one needs no Node.js."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NODE = runpy.run_path(str(Path(__file__).with_name("npm.py")))


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]  # Its parameters vary by release.
    def dependencies(self) -> list[str]:
        fetches_node = self._has_client_source() and not NODE["has_node"]()
        return ["filelock", "platformdirs", "py-rattler>=0.30,<0.31"] if fetches_node else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable" or not self._has_client_source():
            return
        if NODE["npm"]("ci", "--no-audit", "--no-fund") or NODE["npm"]("run", "build"):
            raise RuntimeError("The web client did not build. npm's output is above.")

    def _has_client_source(self) -> bool:
        """An sdist holds the built client in its place."""
        return Path(self.root, "web-client").exists()
