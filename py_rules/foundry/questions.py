"""What the Foundry module asks. No answer changes the campaign."""

from __future__ import annotations

from py_rules.actions.first_aid import FirstAid
from py_rules.dice.cup import TypedCup
from py_rules.engine import Engine
from py_rules.foundry.jobs import Planner, World
from py_rules.kinds import Choice
from py_rules.step import Step
from py_rules.sync.player import player_view
from py_rules.views.plans import patient_plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from py_rules.campaign import Campaign
    from py_rules.foundry.shapes import AidOffer
    from py_rules.kinds import Json


def _next_job(campaign: Campaign, fields: Json) -> Json:
    return {**Planner(campaign, World.from_json(fields)).job()}


def _public_reply(campaign: Campaign, fields: Json) -> Json:
    """The reply to a step as a player gets it: without wake times or their dice (J4)."""
    entry = campaign.history.by_id[fields["entry"]]
    entry = entry.but(told=tuple([line.without_secrets() for line in entry.told]))
    reply = Engine(campaign).step_reply(entry)
    return {**reply, "party": [{**each, "wakes_at": None} for each in reply["party"]]}


def _public_view(campaign: Campaign, _: Json) -> Json:
    return {"view": player_view(campaign)}


def _aid_offer(campaign: Campaign, fields: Json) -> Json:
    """What to weigh before first aid: the kits at hand, and who would do better to wait (J8)."""
    step = Step(campaign.table, TypedCup(()), "question")
    own = fields.pop("own", campaign.table.characters)  # a player may use only their own kits
    patients, medics, _ = FirstAid.from_json(fields).cast(step)
    near = [character.id for character in medics + patients]
    at_hand = [c for c in campaign.table.party if c.id in near or not c.away]
    owners = [c for c in at_hand if c.kit and c.id in own]
    owners.sort(key=lambda owner: owner.id not in near)
    kit = owners[0].kit if owners else 0
    plans = [patient_plan(step, patient, kit, place) for place, patient in enumerate(patients)]
    offer: AidOffer = {
        "patients": [patient.name for patient in patients],
        "warnings": [plan["warning"] for plan in plans if plan["warning"]],
        "kits": [{"owner": owner.id, "name": owner.name, "die": owner.kit} for owner in owners],
    }
    return {**offer}


_ANSWERS = {
    "next_job": _next_job,
    "public_reply": _public_reply,
    "public_view": _public_view,
    "aid_offer": _aid_offer,
}


def answer(campaign: Campaign, question: Json) -> Json:
    fields = dict(question)
    return _ANSWERS[Choice(*_ANSWERS).check(fields.pop("ask", None))](campaign, fields)
