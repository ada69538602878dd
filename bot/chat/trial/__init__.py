"""`pinnacolo doctor --chat`: one of each kind of request, tried in a real chat."""
