"""What every command stands on: the request, the session, the store and the registry."""
