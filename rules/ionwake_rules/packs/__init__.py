"""Content packs and adventures: the files in which a GM keeps and shares her own content."""
