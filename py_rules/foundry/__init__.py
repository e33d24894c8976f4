"""Foundry VTT is a second store of HP and time. This decides how to keep the two in step."""
