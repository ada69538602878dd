"""The checks of `pinnacolo doctor`."""
