"""The host's tables and figures."""
