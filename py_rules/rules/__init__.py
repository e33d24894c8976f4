"""The rules of play, one file to a topic. Comments cite them as docs/rules.md numbers them."""
