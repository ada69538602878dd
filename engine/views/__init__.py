"""What a seat or a watcher may know of a match."""
