"""Messages between the two players of a match."""
