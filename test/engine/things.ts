import { mage } from "../e2e/street/cast.ts";
import type { Seat } from "../memory/index.ts";

export const gearOf = (seat: Seat, actor: string) =>
  seat.world
    .find(actor)
    .items.contents.filter(({ type }) => type === "streetGear")
    .map(({ name, system }) => `${system.quantity} ${name}`);

export const rope = (gm: Seat, actor: string, quantity: number, more = {}) =>
  gm.createIn(actor, "Item", { name: "Rope", type: "streetGear", system: { quantity, ...more } });

export const friends = async (gm: Seat) => [await mage(gm, "Ada", "Player1"), await mage(gm, "Bo", "Player2")];
