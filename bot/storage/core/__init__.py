"""What all tables need: the schema, transactions, migrations and the two backends."""
