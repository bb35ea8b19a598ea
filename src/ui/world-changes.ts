// Foundry redraws only the windows that are open, so one that is still opening would miss a change.

/** Calls `listener` whenever a character, a thing, a fight or the time changes. */
export function onWorldChange(listener: () => void): void {
  for (const change of ["create", "update", "delete"] as const) {
    for (const kind of ["Actor", "Item", "ActiveEffect", "Combatant"] as const)
      Hooks.on(`${change}${kind}`, () => listener());
  }
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, () => listener());
}

let changes = 0;
const changesSeen = new WeakMap<object, number>();

export function countChanges(): void {
  onWorldChange(() => changes++);
}

/** Call it as a window begins to read the world. */
export function noteReading(window: object): void {
  changesSeen.set(window, changes);
}

/** Call it once a window has opened. */
export function redrawIfBehind(window: { render(): Promise<unknown> }): void {
  if (changesSeen.get(window) !== changes) void window.render();
}
