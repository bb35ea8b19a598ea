// Turns an action's choices into the fields of its dialog.
import type { AnyAction } from "../actions/action";
import type { Choice, ChoiceTable, Choosing, FieldChanges, FormEntry } from "../actions/choice";
import type { Field, FieldControl } from "../content/fields";
import type { Data } from "../data/json";
import { fieldOf } from "../games/field-builders";
import { rulesOfAction } from "../games/registry";
import { localize } from "../text/localize";
import { shownTo } from "../visibility/restricted";
import type { ActorDoc } from "../world/documents";
import type { Viewer } from "../world/world";

/** Where the strings of an action's choices are: under its game's id, or under `core`. */
export function choosingFor<Subject>(
  viewer: Viewer,
  action: AnyAction,
  actor: Subject,
  choices: Data,
): Choosing<Subject> {
  const { world, user, screen } = viewer;
  return { world, user, screen, gameId: rulesOfAction(action.id)?.id ?? "core", actor, choices };
}

function wordsFor(choosing: Choosing, words: Choice["label"]): string | undefined {
  if (typeof words === "string") return localize(`${choosing.gameId}.${words}`);
  return shownTo<string | undefined>(choosing, words?.(choosing));
}

/** The field of one choice, or nothing if it has no control here. */
export function fieldFor(choosing: Choosing, name: string, choice: Choice, changes: FieldChanges = {}): Field[] {
  if (choice.when && !choice.when(choosing)) return [];
  const control = shownTo<FieldControl | undefined>(choosing, choice.control?.(choosing, choosing.choices[name]));
  if (!control) return [];
  const sharedLabel = choice.sharedLabel && localize(choice.sharedLabel);
  const label = changes.label ?? wordsFor(choosing, choice.label) ?? sharedLabel;
  // A shared label has no hint among the game's strings.
  const hint = choice.hint || sharedLabel ? { hint: wordsFor(choosing, choice.hint) } : {};
  return [{ ...fieldOf(choosing.gameId, name, control, { label, half: choice.half, ...hint }), ...changes }];
}

export function fieldsFor(
  choosing: Choosing,
  choices: ChoiceTable,
  entries: readonly FormEntry[] = Object.keys(choices),
): Field[] {
  return entries.flatMap((entry) => {
    if (!entry) return [];
    if (typeof entry === "object" && "type" in entry) return entry;
    const { name, ...changes } = typeof entry === "string" ? { name: entry } : entry;
    const choice = choices[name];
    return choice ? fieldFor(choosing, name, choice, changes) : [];
  });
}

export function formOf(action: AnyAction, choosing: Choosing<ActorDoc | null>): Field[] {
  const { choices = {} } = action;
  const entries = action.form ? shownTo<FormEntry[]>(choosing, action.form(choosing)) : Object.keys(choices);
  return fieldsFor(choosing, choices, entries);
}

/** The fields with which a GM changes a request. They show whether or not the action's own dialog would. */
export function amendmentFormOf(action: AnyAction, choosing: Choosing<ActorDoc | null>): Field[] {
  const always = Object.entries(action.choices ?? {}).map(
    ([name, choice]) => [name, { ...choice, when: undefined }] as const,
  );
  return fieldsFor(choosing, Object.fromEntries(always), action.amend?.(choosing) ?? []);
}
