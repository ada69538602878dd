"""What each of the app's routes does: a use case or a query, and then a view of the result."""
