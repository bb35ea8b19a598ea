import { getProperty, setProperty } from "../host/common/objects.ts";

/** By v13's numbers for them, and by v14's names. */
const OPERATIONS = [
  ["custom", (current) => current],
  ["multiply", (current, value) => current * value],
  ["add", (current, value) => current + value],
  ["downgrade", Math.min],
  ["upgrade", Math.max],
  ["override", (_current, value) => value],
] as const;

/** Puts an actor's Active Effects to work on its prepared data, and gives its statuses. Only numbers are changed. */
export function applyEffects(actor: any): Set<string> {
  const items = actor.items.contents.filter(({ system }) => !system?.suppressesEffects);
  const carried = items.flatMap((item) => item._source.effects.filter(({ transfer }) => transfer));
  const active = [...actor._source.effects, ...carried].filter(({ disabled }) => !disabled);
  const changes = active.flatMap((effect) => effect.system?.changes ?? effect.changes ?? []);
  for (const [mode, [name, operate]] of OPERATIONS.entries()) {
    for (const { key, value } of changes.filter(
      (each) => each.type === name || (!each.type && (each.mode ?? 2) === mode),
    )) {
      setProperty(actor, key, operate(getProperty(actor, key) as number, Number(value)));
    }
  }
  return new Set(active.flatMap(({ statuses }) => statuses));
}
