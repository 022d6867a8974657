"""The only truth about every table. `tables.py` and `backups.py` say what a store must do."""
