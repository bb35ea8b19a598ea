import { text } from "../../common/objects";
import { runtime } from "../../common/runtime";
import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { ActiveEffect } from "./active-effect";

const SECONDS: Record<string, number> = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

function hasRunOut({ duration: { value, units }, start }: ActiveEffect): boolean {
  if (typeof value !== "number" || !start) return false;
  const unit = SECONDS[text(units)];
  if (unit) return game.time.worldTime - Number(start.time) >= value * unit;
  const combat = game.combats.get(start.combat as string | null);
  if (!combat) return false;
  const rounds = combat.round - Number(start.round);
  return (
    (units === "turns" ? rounds * combat.turns.length + Number(combat.turn) - Number(start.turn) : rounds) >= value
  );
}

function expire(): void {
  if (!game.user.isActiveGM) return;
  const copies = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  for (const actor of [...game.actors, ...copies.flatMap((token) => token.actor ?? [])]) {
    for (const effect of actor.appliedEffects.filter(hasRunOut)) void effect.update({ "duration.expired": true });
  }
}

/** v14 marks an effect whose time has run out, and keeps it. In v13 nothing expires. */
export function watchExpiry(): void {
  if (runtime.generation >= 14) for (const hook of ["updateWorldTime", "updateCombat"]) Hooks.on(hook, expire);
}
