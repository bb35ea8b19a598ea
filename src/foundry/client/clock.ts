import { fireExpiredTimers, keepRoundsFought, startCountingRounds } from "../../engine";
import { holdsClaim } from "../relay/claim";
import { engineDoc } from "../world/documents";
import { world } from "../world/world";
import { client } from "./client";

/** Has the applier's tab alone act on what has run out, one call at a time. */
export function watchClock(): void {
  let queue = Promise.resolve();
  const tick = (): void => {
    queue = queue.then(() => (holdsClaim() ? fireExpiredTimers(client) : undefined)).catch(console.error);
  };
  Hooks.on("updateWorldTime", tick);
  Hooks.on("updateCombat", tick);
  Hooks.on("deleteCombat", ({ uuid, round }) => {
    queue = queue
      .then(() => (holdsClaim() ? keepRoundsFought(world, { uuid, round }) : undefined))
      .catch(console.error);
    tick();
  });
  Hooks.on("createCombatant", (combatant) => {
    if (holdsClaim()) void startCountingRounds(world, engineDoc("Combatant", combatant));
  });
}
