import { adjust } from "../../../engine";
import { defineRoll } from "../rolling/rules";
import { alertAtZero, HUMANITY_ROLL } from "./rules";

/** Losing costs a point of Humanity. */
export const humanityCheck = defineRoll({
  ...HUMANITY_ROLL,
  kind: "check",
  stakes({ actor, victories }) {
    if (victories > 0) return {};
    return { changes: [adjust(actor, "system.humanity", -1)], requests: alertAtZero(actor, 1) };
  },
});
