// A field of rows, each a score and how far it moves. A blank row at the end adds another.
import { type FieldOption, localize, MAX_WHOLE, readList, ScoreChange } from "../../engine";
import { readControl } from "./controls";

export interface ChangeRowView {
  label: string;
  options: (FieldOption & { isChosen: boolean })[];
  amount?: { by: string; min: number; label: string; less: string; more: string };
}

/** Most conditions hinder. */
const FIRST_AMOUNT = -1;

export function changeRows(options: readonly FieldOption[], value: unknown): ChangeRowView[] {
  const changes = readList(ScoreChange, Array.isArray(value) ? value : []);
  return [...changes, undefined].map((change, place) => {
    const [number, path] = [place + 1, change?.path ?? ""];
    const blank = { value: "", label: localize(change ? "conditions.noScore" : "conditions.pickScore") };
    // A macro can give a path that the game doesn't list.
    const unlisted = change && !options.some((option) => option.value === path) ? [{ value: path, label: path }] : [];
    const label = localize("conditions.by", { number });
    const steps = { less: localize("sheet.less", { label }), more: localize("sheet.more", { label }) };
    return {
      label: localize("conditions.score", { number }),
      options: [blank, ...options, ...unlisted].map((option) => ({ ...option, isChosen: option.value === path })),
      amount: change && { by: String(change.by), min: -MAX_WHOLE, label, ...steps },
    };
  });
}

/** Refuses an amount that it can't read. */
export function readChanges(field: HTMLElement): ScoreChange[] {
  return [...field.querySelectorAll(".change")].flatMap((row) => {
    const [path, box] = [row.querySelector("select")?.value, row.querySelector("input")];
    return path ? [{ path, by: box ? Number(readControl(box)) : FIRST_AMOUNT }] : [];
  });
}
