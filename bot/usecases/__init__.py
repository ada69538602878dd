"""Use cases. Each runs inside one transaction and notes what the courier must show."""
