// Brings a card of format 1 up to format 2, as it loads.
import { type Data, isRecord, recordsIn } from "../../engine";
import { type FoundryGame, foundryGames, type OldStep } from "../games/games";
import { unpackSteps } from "./unpack";

const SHARED_DEFAULTS: Record<string, Data> = {
  "core.request": { settled: {}, targets: [] },
  "core.move": { game: "" },
  "core.import": { rows: [], dice: "" },
};

/** The name of a type or an action began with its game's id, which had letters only. */
function gameNamedIn(name: unknown): FoundryGame | undefined {
  const id = /^[a-z]+/.exec(String(name))?.[0];
  return foundryGames().find((each) => each.id === id);
}

export function upgradeFormat1Card(card: Data): void {
  if (!("steps" in card)) return;
  const steps = unpackSteps(card).map(upgradeStep);
  const [opening] = steps;
  const game = gameNamedIn(opening?.action) ?? gameNamedIn(opening?.choices.game ?? opening?.choices.action);
  Object.assign(card, {
    game: game?.id ?? "",
    steps: steps.map(({ changes, ...step }) => (changes.length > 0 ? { ...step, changes } : step)),
    plan: recordsIn(card.plan).flatMap(({ entry, ...rest }) =>
      upgradeLooseEntries(game, [entry]).map((each) => ({ ...rest, entry: each })),
    ),
    missed: upgradeLooseEntries(game, card.missed),
  });
  delete card.shared;
}

/** A follow-up that was left unthrown then may be weeks old, so it waits for a click and is no longer `automatic`. */
function upgradeStep({ standsFor, automatic, ...old }: OldStep, id: number): OldStep {
  const rules = gameNamedIn(old.action)?.format1;
  const step: OldStep = { state: "applied", ...old, changes: old.changes.map(withoutFingerprint) };
  if (id > 0) step.parent ??= 0;
  if (step.offered) step.offered = standsFor ?? step.action;
  if (step.actor === undefined) delete step.actor;
  if (step.facts)
    step.choices = { ...(rules?.defaultsOf(step.action) ?? SHARED_DEFAULTS[step.action]), ...step.choices };
  if (step.action === "core.request") upgradeRequested(step.choices);
  if (step.action === "core.import") step.changes = upgradeLooseEntries(gameNamedIn(step.choices.game), step.changes);
  rules?.upgrade?.(step);
  return step;
}

/** A GM's request holds the choices of another action. */
function upgradeRequested(choices: Data): void {
  const asked: OldStep = {
    action: String(choices.action),
    choices: isRecord(choices.settled) ? choices.settled : {},
    changes: [],
  };
  gameNamedIn(asked.action)?.format1?.upgrade?.(asked);
  choices.settled = asked.choices;
}

/** Entries that belong to no step are handed to their game as the changes of one that has no action. */
function upgradeLooseEntries(game: FoundryGame | undefined, entries: unknown): Data[] {
  const step: OldStep = { action: "", choices: {}, changes: recordsIn(entries).map(withoutFingerprint) };
  game?.format1?.upgrade?.(step);
  return step.changes;
}

/** A creation kept only a fingerprint of what it made. Until that has been looked up, an undo leaves the document. */
function withoutFingerprint({ print, ...entry }: Data): Data {
  return entry.kind === "create" ? { data: {}, ...entry } : entry;
}
