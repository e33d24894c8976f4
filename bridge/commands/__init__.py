"""One module for each command of `bedroll`, each with a `command`. `cli.py` names them."""
