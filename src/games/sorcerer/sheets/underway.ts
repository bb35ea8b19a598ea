// What the GM's panel says of a character.
import type { ActorDoc } from "../../../engine";
import { world } from "../../../foundry";
import { type Demon, isCharacter, isSorcerer, numberOf } from "../characters";
import { demonsOf } from "../demons/bonds";
import { whoLeads } from "../demons/rules";
import { humanityOrPower } from "../scores";
import { labelled, labelOf, localize } from "../strings";
import { tallyLabel } from "./score-views";

const LINGERING = ["drained", "punished", "tainted", "dazed", "shaken", "held"] as const;

function bondSummary(demon: Demon): string {
  const parts = [demon.name, demon.system.pact || whoLeads(demon.system.binding)];
  if (!demon.system.fed) parts.push(localize("sheet.hungry"));
  return parts.join(" · ");
}

/** Humanity, Bindings, Power that is draining away, and what abilities have left behind. */
export function underway(actor: ActorDoc): string[] {
  if (!isCharacter(actor)) return [];
  const lingering = LINGERING.filter((key) => numberOf(actor, key) > 0).map((key) =>
    labelled(tallyLabel(key), numberOf(actor, key)),
  );
  if (!isSorcerer(actor)) return lingering;
  return [
    labelled(labelOf("humanity"), humanityOrPower(actor)),
    ...demonsOf(world, actor).map(bondSummary),
    ...lingering,
  ];
}
