"""The SQLite backend, and its files."""
