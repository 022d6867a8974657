"""Content packs: a GM's cards, enemies, ships and vehicles as TOML text."""
