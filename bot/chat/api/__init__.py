"""The Bot API: transport, errors by kind, markup and rate limits. It knows no use case."""
