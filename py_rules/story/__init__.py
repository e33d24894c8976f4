"""The campaign and its rules as Markdown, to keep, share or print."""
