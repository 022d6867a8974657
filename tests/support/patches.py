"""Applies a socket's patches, as the browser does."""


class Patched:
    """For one connection."""

    def __init__(self):
        self._message = None
        self._parts = []

    def read(self, message):
        """The whole view message for a view or a patch, and any other message as it is."""
        if message["type"] == "view":
            self._message, self._parts = message, []
        elif message["type"] == "patch":
            changes, kept = dict(message), message.get("kept", 0)
            assert changes["base"] == self._message["seq"], "the patch is for another view"
            assert kept <= len(self._parts), "the patch needs parts that never came"
            del self._parts[kept:]
            for part in message.get("parts", ()):
                self._parts.append(self._changed(None, part))
            for field in ("type", "seq", "base", "kept", "parts"):
                changes.pop(field, None)
            self._message = self._changed(self._message, changes) | {"seq": message["seq"]}
        else:
            return message
        return self._message

    def _changed(self, old, change):
        if isinstance(change, int):
            return self._parts[change]
        if isinstance(change, list):
            if len(change) == 1:
                return change[0]
            if len(change) == 2:
                return self._changed(self._parts[change[0]], change[1])
            (skip, head, tail, *added), old = change, old or []
            new = [self._changed(None, each) for each in added]
            return old[skip : skip + head] + new + old[len(old) - tail :]
        if isinstance(old, list):
            return [
                self._changed(item, change[str(n)]) if str(n) in change else item
                for n, item in enumerate(old)
            ]
        old = old or {}
        return old | {key: self._changed(old.get(key), each) for key, each in change.items()}
