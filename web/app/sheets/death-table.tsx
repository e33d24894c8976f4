// The death table for a stranger, once there is a party.
import { Sheet } from "../parts/sheet.tsx";
import { LoneRoll } from "../party/lone-roll.tsx";

export default function DeathTableSheet() {
  return (
    <Sheet title="Death table" subtitle="For someone outside the party. Nothing is recorded.">
      <LoneRoll />
    </Sheet>
  );
}
