"""Bringing a party in from spreadsheets and Foundry exports, and taking it out as CSV.

A file becomes candidates, whose cells are still text. Vetting turns them into `add` actions, or
into questions. A screen answers a question by changing a cell and vetting again.
"""
