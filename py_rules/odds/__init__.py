"""Exact odds under the rule set in use. All is counted in integers, and rounded only to be shown.

`language.py` reads this file for every request, so it imports nothing.
"""

QUESTIONS = {
    "dice": "odds.dice.AskDice",
    "dice_chart": "odds.dice.AskDiceChart",
    "death": "odds.death.AskDeath",
    "death_rows": "odds.death.AskDeathRows",
    "hit": "odds.damage.AskHit",
    "fire": "odds.damage.AskFire",
    "aid_or_wait": "odds.first_aid.AskAidOrWait",
    "kit": "odds.kit.AskKit",
    "recovery": "odds.recovery.AskRecovery",
    "recovery_plan": "odds.recovery.AskRecoveryPlan",
    "rule_odds": "odds.compare.AskRuleOdds",
    "compare": "odds.compare.AskCompare",
    "rule_set": "odds.rule_file.AskRuleSet",
    "read_rule_set": "odds.rule_file.AskReadRuleSet",
}
