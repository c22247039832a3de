"""The players' phones: a server, and the page that it renders."""
