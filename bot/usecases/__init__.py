"""What a person can do. A function marked `use_case` guards itself, and records what changed."""
