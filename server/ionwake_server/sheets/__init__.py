"""Characters, ships and vehicles read from other tools' files. One format a module."""
