"""The questions: each declares its fields and changes nothing. `language.py` names them."""
