"""On the path only for an adapter that needs a safeguard."""
