"""The bridge's server: it serves the app, and carries messages between sockets and hubs."""
