"""Plain values that storage, use cases and front ends all speak of."""
