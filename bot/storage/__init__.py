"""The database: the only package that imports SQLAlchemy or knows how a row is claimed."""
