"""When two people play: their meetings, and being away."""
