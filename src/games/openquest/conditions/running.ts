// Spells that are at work on a character. Their own chanting of Pain, and a swoon, are kept among them.
// So is word that a secret spell has `ended`, until they have been told.
import * as v from "valibot";
import {
  adjust,
  type Audience,
  type Change,
  type Condition,
  type ConditionKind,
  type ConditionLook,
  conditionsOn,
  dropCondition,
  endConditions,
  isPartOf,
  isSame,
  type NewCondition,
  PendingCondition,
  type Ref,
  set,
  startCondition,
  storedNumber,
  USUAL_CONDITION_ICON,
  type World,
} from "../../../engine";
import {
  allCharacters,
  asCharacter,
  ASLEEP,
  type Character,
  findCharacter,
  HP,
  hpOf,
  INCAPACITATED,
  UNCONSCIOUS,
} from "../characters";
import { detailLine } from "../spells/details";
import { type Harm, HARMS, KINDS } from "../spells/kinds";
import { localize, localizeIfAny } from "../strings";
import { RUNNING_ICONS } from "./icons";

const RunningTerms = v.object({
  kind: v.picklist([...KINDS, "chant", "swoon", "ended"]),
  /** What Protect guards against, or the uuids of the creatures that Ward names. */
  against: v.array(v.string()),
  /** What its caster named, such as Fool's two senses. */
  detail: v.optional(v.string()),
  /** Some conditions last as long as it does, and may be on other characters. */
  hasParts: v.optional(v.literal(true)),
});
type RunningTerms = v.InferOutput<typeof RunningTerms>;

/** Its `source` is its caster. A chant has the id of the Pain that it keeps up. */
export type RunningSpell = Condition<RunningTerms>;

/** Text, "Spell List and Casting Magic": the armour that Protect starts with. */
export const PROTECT_ARMOUR = 2;

export const RUNNING: ConditionKind<RunningTerms> = {
  kind: "running",
  terms: RunningTerms,
  look: lookOf,
  status: statusOf,
  hidesStatus: isSecret,
  // Someone with no Hit Points stays down when a swoon ends.
  keepsStatus: (actor, { terms }) => terms.kind === "swoon" && storedNumber(asCharacter(actor), HP) <= 0,
  onEnd(world, bearer, ended, left) {
    const actor = asCharacter(bearer);
    const unguarded = HARMS.filter((harm) => guardsAgainst(ended, harm) && !guardsAgainst(left, harm));
    return [
      ...unguarded.map((harm) => adjust(actor, protectPath(harm), -storedNumber(actor, protectPath(harm)))),
      ...ended.flatMap((spell) => endPartsElsewhere(world, actor, spell)),
    ];
  },
};

function lookOf(world: World, spell: RunningSpell): ConditionLook {
  const { id, terms } = spell;
  const [name, choices] = [spellName(world, spell), { id }];
  const resist = { action: "openquest.resist", choices, icon: "dice", label: localize("sheet.resist", { name }) };
  const retime = {
    action: "openquest.retime",
    choices,
    icon: "hourglass-half",
    label: localize("sheet.retime", { name }),
    opensDialog: true,
  };
  const harm = harmGuardedBy(spell);
  const [note] = [
    detailLine(terms),
    localizeIfAny(`atWork.${terms.kind}`),
    localizeIfAny(`effects.${terms.kind}`),
  ].flat();
  return {
    name,
    img: RUNNING_ICONS[terms.kind] ?? USUAL_CONDITION_ICON,
    note: harm ? localize(`guards.${harm}`) : note,
    buttons: [...(terms.kind === "affliction" ? [resist] : []), ...(isTimed(spell) ? [retime] : [])],
    end: { action: "openquest.end", choices },
  };
}

/** When a spell leaves the last of its bearers, what it kept up on anyone else goes too. */
function endPartsElsewhere(world: World, bearer: Character, { id, terms }: RunningSpell): Change[] {
  const others = terms.hasParts ? allCharacters(world).filter(({ uuid }) => uuid !== bearer.uuid) : [];
  return others.some((other) => findRunning(other, id))
    ? []
    : others.flatMap((other) => endConditions(world, other, isPartOf(id)));
}

/** Whether the spell that a condition would last as long as has ended. A caster's own may come before it lands. */
export function hasLostSpell(world: World, bearer: Ref, { spell, source }: PendingCondition): boolean {
  if (!spell || (source === bearer.uuid && !spell.until.sourceFalls)) return false;
  return !allCharacters(world).some((actor) => findRunning(actor, spell.id));
}

/** The status of a spell that leaves its bearer helpless. */
export function statusOf({ terms: { kind } }: RunningSpell): string | undefined {
  if (kind === "swoon") return UNCONSCIOUS;
  if (kind === "sleep") return ASLEEP;
  return kind === "affliction" || kind === "pain" ? INCAPACITATED : undefined;
}

export function runningOn(actor: Character, kind?: RunningTerms["kind"]): RunningSpell[] {
  return conditionsOn(actor, RUNNING).filter(({ terms }) => !kind || terms.kind === kind);
}

export function isUnder(actor: Character, kind: RunningTerms["kind"]): boolean {
  return runningOn(actor, kind).length > 0;
}

export function findRunning(actor: Character, id: string): RunningSpell | undefined {
  return runningOn(actor).find((spell) => spell.id === id);
}

/** The `until` of a spell that lasts while its caster keeps it up. */
export const KEPT_UP = { sourceFalls: true };

export function isKeptUpBy({ uuid }: Ref): (spell: RunningSpell) => boolean {
  return ({ source, until }) => until.sourceFalls === true && source === uuid;
}

/** Whether time ends it. If not, it lasts until someone does. */
export function isTimed({ until }: Condition<unknown>): boolean {
  return until.time !== undefined;
}

/** Whether it is the swoon of someone who has overspent, and whose death waits for the GM. */
export function isDeathSwoon(spell: RunningSpell): boolean {
  return spell.terms.kind === "swoon" && !isTimed(spell);
}

export function isDying(actor: Character): boolean {
  return hpOf(actor).value <= 0 || runningOn(actor).some(isDeathSwoon);
}

function isSecretSorcerer(world: World, uuid: string): boolean {
  return findCharacter(world, uuid)?.system.secret ?? false;
}

/** Whether it came from a private card, or from someone who is a secret sorcerer now. */
export function isSecret(world: World, { secret, source }: Pick<Condition, "secret" | "source">): boolean {
  return secret || isSecretSorcerer(world, source);
}

/** The `secret` of a new condition. A secret sorcerer's follow their switch instead, so that turning it off shows them. */
export function staysPrivate(world: World, caster: string, { whisper }: Audience): boolean {
  return whisper.length > 0 && !isSecretSorcerer(world, caster);
}

/** The name to show. A secret sorcerer's own name for a spell would be a signature. */
export function spellName(world: World, spell: Pick<RunningSpell, "name" | "secret" | "source" | "terms">): string {
  if (spell.terms.kind === "ended") return spell.name;
  return spell.name && !isSecret(world, spell) ? spell.name : localize(`spells.${spell.terms.kind}`);
}

/** A card's line for each spell that ends. */
export function endingLines(world: World, spells: readonly RunningSpell[]): string[] {
  return spells.map((spell) => {
    const key = spell.terms.kind === "swoon" ? "actions.lapse.wakes" : "actions.lapse.ends";
    return localize(key, { name: spellName(world, spell) });
  });
}

export function protectPath(harm: Harm): `system.protect.${Harm}` {
  return `system.protect.${harm}`;
}

/** The harm that a spell guards against, if it is Protect. */
export function harmGuardedBy({ terms }: Pick<RunningSpell, "terms">): Harm | undefined {
  return HARMS.find((harm) => terms.against.includes(harm));
}

function guardsAgainst(spells: readonly RunningSpell[], harm: Harm): boolean {
  return spells.some((spell) => harmGuardedBy(spell) === harm);
}

/** The armour that is left of Protect. An Undo can give a point back to a spell that has ended since. */
export function protectionOf(actor: Character, harm: Harm): number {
  return guardsAgainst(runningOn(actor), harm) ? storedNumber(actor, protectPath(harm)) : 0;
}

/** Notes that Affliction has had its test for this round, or needs none in it. */
export function markAfflictionTested(world: World, actor: Character): Change {
  return set(actor, "system.afflictionTestedAt", String(world.time));
}

/** Sets a spell to work, in place of the same one from the same caster. */
export function startSpell(world: World, actor: Character, spell: NewCondition<RunningTerms>): Change[] {
  const { kind, against } = spell.terms;
  const replaced = runningOn(actor, kind).filter(
    ({ source, name, terms }) =>
      source === spell.source && isSame(terms.against, against) && (kind !== "custom" || name === spell.name),
  );
  const changes = [
    ...replaced.flatMap(({ id }) => [...dropCondition(actor, id), ...endConditions(world, actor, isPartOf(id))]),
    ...startCondition(world, actor, RUNNING, spell),
  ];
  if (kind === "affliction") changes.push(markAfflictionTested(world, actor));

  // Our ruling: a second Protect tops the first up.
  const harm = harmGuardedBy(spell);
  if (harm) {
    const path = protectPath(harm);
    changes.push(adjust(actor, path, Math.max(0, PROTECT_ARMOUR - storedNumber(actor, path))));
  }
  return changes;
}

export function endSpells(world: World, actor: Character, spells: readonly Pick<RunningSpell, "id">[]): Change[] {
  return endConditions(world, actor, ({ id }) => spells.some((spell) => spell.id === id));
}
