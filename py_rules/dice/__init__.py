"""Dice: expressions, their parser, and the cup that faces come from."""
