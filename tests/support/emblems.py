"""The emblems that the client can draw."""

import re
from pathlib import Path

_SOURCE = Path(__file__).parents[2] / "web-client/src/scene/art/emblems.ts"
DRAWN_EMBLEMS = frozenset(re.findall(r"^ +(\w+): \w+,$", _SOURCE.read_text("utf-8"), re.MULTILINE))
