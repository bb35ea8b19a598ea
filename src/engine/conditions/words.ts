// Conditions in words.
import type { Row } from "../content/card-content";
import { CarriedCondition, type DurationUnit, GeneralTerms, ScoreChange } from "../data/written-condition";
import { rulesOfType, rulesWithId, valueLabel } from "../games/registry";
import type { ConditionRules, ConditionSave } from "../games/rules";
import { formatList, signed } from "../text/format";
import { localize, localizeIfAny } from "../text/localize";

/** What a game's conditions can do, given its id or one of its types. */
export function conditionRulesOf(gameOrType: string): ConditionRules {
  return (rulesWithId(gameOrType) ?? rulesOfType(gameOrType))?.conditionRules ?? NO_RULES;
}

const NO_RULES: ConditionRules = { scores: () => [], saves: () => [], presets: () => [], roundSeconds: 6 };

export function findSave(gameOrType: string, id: string | undefined): ConditionSave | undefined {
  return id
    ? conditionRulesOf(gameOrType)
        .saves()
        .find((save) => save.id === id)
    : undefined;
}

export function scoreLabel(gameOrType: string, path: string): string {
  const listed = conditionRulesOf(gameOrType)
    .scores()
    .find((score) => score.path === path);
  return listed?.label ?? valueLabel(rulesOfType(gameOrType)?.id ?? gameOrType, path) ?? path;
}

export function changesText(gameOrType: string, changes: readonly ScoreChange[]): string {
  const each = changes.map(({ path, by }) =>
    localize("conditions.change", { label: scoreLabel(gameOrType, path), by: signed(by) }),
  );
  return formatList(each);
}

/** A sentence for each thing that it does. */
export function termsLines(
  gameOrType: string,
  { changes = [], cannotAct, endsOnHarm, save, note }: GeneralTerms,
): string[] {
  const ending = findSave(gameOrType, save);
  return [
    changes.length > 0 && localize("conditions.changes", { changes: changesText(gameOrType, changes) }),
    cannotAct && localize("conditions.cannotAct"),
    note,
    endsOnHarm && localize("conditions.endsOnHarm"),
    ending && localize("conditions.endedBy", { save: ending.label }),
  ]
    .filter((line) => typeof line === "string" && line !== "")
    .map(String);
}

/** `amount` is a number, or dice. */
export function durationText(gameOrType: string, unit: DurationUnit, amount: string | number = ""): string {
  const count = Number(amount) || amount;
  const own = localizeIfAny(`${rulesOfType(gameOrType)?.id ?? gameOrType}.conditions.lasts.${unit}`, { count });
  return own[0] ?? localize(`conditions.lasts.${unit}`, { count });
}

/** How long a condition that an item carries will last, and who gets it. */
export function carriedTags(gameId: string, carried: CarriedCondition): string[] {
  const { trigger, unit, amount, ownRoll, extra, avoidedBy } = carried;
  if (trigger === "worn") return [localize("conditions.triggers.worn")];
  const save = findSave(gameId, avoidedBy);
  return [
    localize(`conditions.triggers.${trigger}`),
    ownRoll ? localize(`conditions.asRolled.${unit}`) : durationText(gameId, unit, amount),
    ...(extra ? localizeIfAny(`${gameId}.conditions.extra`, { extra }) : []),
    ...(save ? [localize("conditions.avoidedBy", { save: save.label })] : []),
  ];
}

/** For a dialog's preview: what using an item will bring. */
export function carriedRows(gameId: string, carried: readonly CarriedCondition[] = []): Row[] {
  return carried.map((each) => ({ label: each.name, text: carriedTags(gameId, each).join(" · ") }));
}
