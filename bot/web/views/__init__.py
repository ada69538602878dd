"""The app's answers: a query's result and a language in, JSON out."""
