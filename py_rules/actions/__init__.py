"""The actions: each declares its fields and plays the rules. `language.py` names them."""
