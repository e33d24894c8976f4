"""The names that `py_rules` offers to Python programs."""

from py_rules.actions.damage import Damage
from py_rules.actions.first_aid import FirstAid
from py_rules.actions.heal import Heal
from py_rules.actions.life import Kill, Revive
from py_rules.actions.party import Add, Edit, Remove
from py_rules.actions.rest import Rest
from py_rules.actions.rules import Rules
from py_rules.actions.undo import Redo, Undo
from py_rules.actions.wait import Wait
from py_rules.campaign import Campaign
from py_rules.character import Character
from py_rules.dice.roll import roll
from py_rules.engine import Engine, decide
from py_rules.entry import Entry
from py_rules.errors import NeedsDice, Refused
from py_rules.rule_set import RuleSet
from py_rules.rules.rest import Conditions
from py_rules.table import Table, apply

__all__ = [
    "Add",
    "Campaign",
    "Character",
    "Conditions",
    "Damage",
    "Edit",
    "Engine",
    "Entry",
    "FirstAid",
    "Heal",
    "Kill",
    "NeedsDice",
    "Redo",
    "Refused",
    "Remove",
    "Rest",
    "Revive",
    "RuleSet",
    "Rules",
    "Table",
    "Undo",
    "Wait",
    "apply",
    "decide",
    "roll",
]
