// A running spell, as a condition of those whom it is on. The spell keeps the time.
import * as v from "valibot";
import {
  type ActorDoc,
  type Change,
  type ConditionKind,
  dropCondition,
  endConditions,
  findItem,
  GENERAL,
  ownersOf,
  secondsLeftText,
  startCondition,
  untilFor,
  type World,
} from "../../../engine";
import { asCharacter, type Character, findCharacter, isSameSide, type Spell } from "../characters";
import { localize } from "../strings";
import { amountOf, type AspectRow } from "./aspects";
import { casterOf, findSpell } from "./spells";
import { minutesLeft, runText } from "./time";

export const ALL_DICE = "system.modifiers.dice";
export const ILL_LUCK = "systems/sorceries/icons/core/cursed-star.svg";
export const GOOD_LUCK = "systems/sorceries/icons/core/clover.svg";

/** It only shows that a spell is there or, with `isSummons`, that the spell is why its bearer is. */
export const MARK: ConditionKind<{ partOf: string; isSummons?: boolean }> = {
  kind: "spell",
  terms: v.object({ partOf: v.string(), isSummons: v.optional(v.boolean()) }),
  look(world, { terms, secret }) {
    const spell = findSpell(world, terms.partOf);
    if (spell?.system.state !== "running") return undefined;
    const caster = casterOf(spell);
    const gist = spell.system.rows.find(({ level, effect }) => level > 0 && ["none", "ward"].includes(effect));
    return {
      name: spell.name,
      img: spell.img ?? "",
      // An NPC's levels are a secret.
      note: caster.hasPlayerOwner && gist?.text ? localize("conditions.gist", { text: gist.text }) : undefined,
      knownTo: secret ? ownersOf(caster) : undefined,
    };
  },
};

/** What is left of the spell or the Working with this uuid, unless it is over or they have broken free of it. */
export function spellLeft(world: World, bearer: ActorDoc, uuid: string): string | undefined {
  if (findItem(world, "ancientWorking", uuid)?.system.state === "done") return localize("time.permanent");
  const spell = findSpell(world, uuid);
  if (spell?.system.state !== "running" || asCharacter(bearer).system.resisted.includes(uuid)) return undefined;
  const minutes = minutesLeft(world, spell);
  return minutes === Infinity ? runText(world, spell) : secondsLeftText("ancient", Math.max(0, minutes) * 60);
}

/** As much of a spell as its marks need. One that isn't lasting is gone as they are made. */
export interface Marking {
  uuid: string;
  name: string;
  rows: readonly AspectRow[];
  luck: Spell["system"]["luck"];
  isLasting: boolean;
  isPrivate: boolean;
}

/** The dice that a spell gives this target or, below 0, takes. */
export function luckDice(caster: Character, { rows, luck }: Pick<Marking, "rows" | "luck">, target: Character): number {
  const isGood = luck === "fitting" ? isSameSide(caster, target) : luck === "good";
  return amountOf(rows, "luck") * (isGood ? 1 : -1);
}

function markId({ uuid }: Pick<Marking, "uuid">): string {
  return `on ${uuid}`;
}

/** Luck is a general condition, so that it counts in rolls. A private spell's goes by another name. */
export function mark(world: World, caster: Character, spell: Marking, target: Character): Change[] {
  const { uuid, name, isLasting, isPrivate } = spell;
  const by = luckDice(caster, spell, target);
  const given = { id: markId(spell), source: caster.uuid, secret: isPrivate };
  if (by === 0) return isLasting ? startCondition(world, target, MARK, { ...given, terms: { partOf: uuid } }) : [];
  const terms = { img: by > 0 ? GOOD_LUCK : ILL_LUCK, changes: [{ path: ALL_DICE, by }], origin: name };
  return startCondition(world, target, GENERAL, {
    ...given,
    name: isPrivate ? localize("names.circumstances") : name,
    until: isLasting ? {} : untilFor(world, target, "turns", 1),
    terms: isLasting ? { ...terms, partOf: uuid } : terms,
  });
}

/** Ends all that a spell has put on someone, whether or not it was to outlast the spell. */
export function unmark(world: World, bearer: Character, { uuid, name }: Pick<Marking, "uuid" | "name">): Change[] {
  return endConditions(
    world,
    bearer,
    ({ source, terms }) =>
      terms.partOf === uuid || (!terms.partOf && terms.origin === name && uuid.startsWith(`${source}.Item.`)),
  );
}

/** Brings its marks into line with the levels and the targets that a running spell is about to have. */
export function remark(
  world: World,
  spell: Spell,
  { rows, targets }: { rows: AspectRow[]; targets: string[] },
): Change[] {
  const { uuid, name, system } = spell;
  if (system.state !== "running") return [];
  const marking = { uuid, name, rows, luck: system.luck, isLasting: true, isPrivate: system.shown === "private" };
  const isLuckAsItWas = amountOf(rows, "luck") === amountOf(system.rows, "luck");
  return [...new Set([...system.targets, ...targets])].flatMap((each) => {
    const target = findCharacter(world, each);
    if (!target) return [];
    if (!targets.includes(each)) return endConditions(world, target, ({ terms }) => terms.partOf === uuid);
    if (isLuckAsItWas && system.targets.includes(each)) return [];
    return [...dropCondition(target, markId(spell)), ...mark(world, casterOf(spell), marking, target)];
  });
}
