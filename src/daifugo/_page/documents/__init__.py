"""What the page stores and sends: the formats of docs/formats.md."""
