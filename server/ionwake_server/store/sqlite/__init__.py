"""The store on one SQLite file, for one server process. Only the standard library is needed."""
