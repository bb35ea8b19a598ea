// What the tests of conditions share.
import { conditionsShown } from "../../../src/engine/index.ts";
import type { Seat } from "../../memory/index.ts";

export const change = (key: string, by: number) => ({ path: `system.${key}`, by });
export const NUMB = { name: "Numb", unit: "rounds", amount: "1", changes: [change("modifiers.rolls", -1)] };
export const shown = (seat: Seat, uuid: string) => conditionsShown(seat, seat.world.find(uuid));
export const names = (seat: Seat, uuid: string) => shown(seat, uuid).map(({ name }) => name);
export const put = (gm: Seat, target: string, written: object) =>
  gm.act("core.condition", null, { name: "Odd", targets: [target], ...written });
export const give = (gm: Seat, holder: string, type: string, system: object) =>
  gm.createIn(holder, "Item", { name: "Heirloom", type, system });
export const each = (...triggers: string[]) => triggers.map((trigger) => ({ name: trigger, trigger, unit: "open" }));
export const ROLL = { move: "roll", against: 1 };
