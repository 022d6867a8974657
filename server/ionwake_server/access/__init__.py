"""Who may open a table: keys, codes, links and requests for a seat."""
