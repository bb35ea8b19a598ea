/** Foundry's own status, which the tracker reads as defeated. */
export const DEAD = "dead";

export function statusLabel(id: string): string {
  return game.i18n.localize(CONFIG.statusEffects.find((status) => status.id === id)?.name ?? id);
}

/** A sheet's switches: those of `ids` that are on, and those that are `always` shown. */
export function statusesView(actor: Actor.Implementation, ids: string[], always: string[] = []): object[] {
  const shown = ids.filter((id) => actor.statuses.has(id) || always.includes(id));
  return shown.map((id) => ({ id, label: statusLabel(id), active: actor.statuses.has(id) }));
}
