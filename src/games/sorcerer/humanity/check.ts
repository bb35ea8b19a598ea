import { adjust, storedNumber } from "../../../engine";
import { noteGrowth } from "../growth-log";
import { defineRoll } from "../rolling/rules";
import { alertAtZero, HUMANITY_ROLL } from "./rules";

/** Losing costs a point of Humanity. */
export const humanityCheck = defineRoll({
  ...HUMANITY_ROLL,
  kind: "check",
  stakes({ world, actor, victories }) {
    if (victories > 0) return {};
    const requests = alertAtZero(actor, 1);
    if (storedNumber(actor, "system.humanity") === 0) return { requests, line: "none" };
    const changes = [adjust(actor, "system.humanity", -1), ...noteGrowth(world, actor, "humanityLost")];
    return { changes, requests, deed: "lost" };
  },
});
