"""The server and the page's files."""
