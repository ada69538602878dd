"""What the Mini App is sent: a view and a language in, JSON out. docs/app-api.md has the shapes."""
