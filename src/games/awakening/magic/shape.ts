import * as v from "valibot";
import {
  adjust,
  type Choosing,
  defineDicelessAction,
  isDead,
  itemChoice,
  itemsOf,
  type Offer,
  optional,
  ownItem,
  referenceChoice,
  required,
  set,
  setAll,
  textChoice,
  toggleChoice,
  wholeChoice,
  withoutControl,
  type World,
} from "../../../engine";
import { asPlayerCharacter, type Character, othersChoice, type PlayerCharacter, type Spell } from "../characters";
import { currentChapter } from "../chronicle/chronicle";
import { findDraw, isFaceDown, noteDraw } from "../chronicle/draws";
import { broughtRows } from "../conditions/rows";
import { actionWords, localize, told, typedLines, warnIf } from "../strings";
import { basesOfReading } from "../tarot/chapter-page";
import { laidOut } from "../tarot/faces";
import { renameInLog } from "./log";
import { keepsUp, markRequests, spellConditions } from "./marks";
import {
  isInstant,
  lesserForm,
  looseHarm,
  spellKind,
  type SpellOutcome,
  spellWarnings,
  type Spellwork,
  touch,
  usesSelfHeal,
  weakened,
} from "./spells";

function spellOf({ actor, choices }: Pick<Choosing<PlayerCharacter>, "actor" | "choices">): Spell {
  return ownItem(actor, "awakeningSpell", String(choices.item));
}

function targetsLabel(choosing: Choosing<PlayerCharacter>): string {
  return localize(spellOf(choosing).system.major ? "fields.targets" : "fields.onlookers");
}

/** A lesser form's number is stored only where it isn't the usual share, so that it follows the first casting's. */
function ownNumber(lesser: number | undefined, first: number): number | null {
  return lesser === undefined || lesser === weakened(first) ? null : lesser;
}

/** After Chapter End it gets a card of its own, which rests on the Chapter's page as the Channeling can't. */
export function lateShapingOffers(world: World, caster: Character | undefined, draw: string): Offer[] {
  if (!caster || isDead(caster)) return [];
  const late = itemsOf(caster, "awakeningSpell").filter((spell) => spell.system.draw === draw && isLate(world, spell));
  const label = localize("actions.shape.name");
  return late.map(({ id }) => ({ label, action: "awakening.shape", choices: { item: id }, actor: caster.uuid }));
}

function isLate(world: World, { system: { unshapedSince } }: Spell): boolean {
  return unshapedSince > 0 && unshapedSince < currentChapter(world);
}

function firstCasting(spell: Spell, work: Spellwork): SpellOutcome {
  const { changes, requests } = touch(work);
  return {
    changes: usesSelfHeal(work) ? [...changes, adjust(spell, "system.healed", 1)] : changes,
    requests: [...requests, ...markRequests(work, !work.effect.major && !isInstant(work.effect))],
  };
}

/** Records what a newly channelled spell is, and carries out its first casting if its Chapter is still open. */
export const shape = defineDicelessAction({
  id: "awakening.shape",
  wide: true,
  actor: asPlayerCharacter,
  choices: {
    item: required(itemChoice()),
    /** Only the request of a Channeling gives this, and only that is the first casting. */
    draw: referenceChoice(),
    /** That request's Chapter. Version 0.1.0 gave none. */
    chapter: withoutControl(wholeChoice()),
    name: textChoice(),
    first: textChoice({ long: true }),
    lesser: textChoice({ long: true }),
    damage: wholeChoice({ half: true }),
    heal: wholeChoice({ half: true }),
    lesserDamage: optional(wholeChoice({ half: true })),
    lesserHeal: optional(wholeChoice({ half: true })),
    personal: toggleChoice(),
    targets: othersChoice({ label: targetsLabel, when: ({ choices }) => choices.draw }),
  },

  /** The id of the draw that it wrote beside, and the spell's name if this is its first shaping. */
  facts: { draw: v.optional(v.string(), ""), learned: v.optional(v.string(), "") },

  // Whatever has been typed on the spell's own sheet in the meantime is kept.
  suggest(choosing) {
    const { name, system } = spellOf(choosing);
    const { first, lesser, personal, damage, heal } = system;
    const share = (key: "damage" | "heal"): number => weakened(Number(choosing.choices[key] ?? system[key]) || 0);
    const [lesserDamage, lesserHeal] = [system.lesserDamage ?? share("damage"), system.lesserHeal ?? share("heal")];
    return { name, first, lesser, personal, damage, heal, lesserDamage, lesserHeal };
  },

  revise({ choices }, changed) {
    if (changed === "damage") return { lesserDamage: weakened(choices.damage) };
    return changed === "heal" ? { lesserHeal: weakened(choices.heal) } : {};
  },

  lapses(shaping) {
    const [{ system }, { chapter }] = [spellOf(shaping), shaping.choices];
    if (chapter === 0) return undefined;
    if (system.unshapedSince === 0) return localize("lapses.shaped");
    return chapter < currentChapter(shaping.world) ? localize("lapses.chapter") : undefined;
  },

  plan(shaping) {
    const { world, actor } = shaping;
    const { name: typedName, first, lesser, personal, damage, heal, targets, ...choices } = shaping.choices;
    const spell = spellOf(shaping);
    const draw = findDraw(world, choices.draw || spell.system.draw);
    const name = typedName || spell.name;
    const stored = spell._source.system;
    const conditions = spellConditions(world, actor, spell, { isFull: true, name });
    const isKeptUp = keepsUp(conditions) && (stored.lasting || choices.draw !== "");
    const written = {
      first,
      lesser,
      personal,
      damage,
      heal,
      lesserDamage: ownNumber(choices.lesserDamage, damage),
      lesserHeal: ownNumber(choices.lesserHeal, heal),
      lasting: isKeptUp || (stored.lasting && !isInstant({ damage, heal })),
      unshapedSince: 0,
    };
    const effect = { ...stored, ...written };
    const work = { world, caster: actor, effect, targets, conditions };
    const { changes: done = [], requests = [] } = choices.draw ? firstCasting(spell, work) : {};
    const logged = name === spell.name ? [] : renameInLog(world, actor, spell.id, name);
    const changes = [set(spell, "name", name), ...setAll(spell, written), ...logged, ...done];
    const weaker = lesserForm(effect);
    return {
      facts: { draw: draw?.id ?? "", learned: stored.unshapedSince > 0 ? name : "" },
      changes: draw ? [...changes, noteDraw(draw.id, [name, first].filter(Boolean).join(": "))] : changes,
      requests,
      builtOn: draw ? basesOfReading(world, draw) : [],
      secret: !choices.draw && draw && isFaceDown(draw),
      warnings: [
        ...warnIf(weaker.damage > damage || weaker.heal > heal, "noWeaker"),
        ...(choices.draw ? spellWarnings(work) : []),
      ],
      preview: {
        heading: { text: name, img: spell.img },
        tags: [spellKind(effect.major)],
        rows: broughtRows(conditions),
        custom: laidOut(world, [effect.card]),
      },
    };
  },

  prompt: () => ({
    text: localize("actions.shape.prompt"),
    answers: [{ label: localize("actions.shape.name"), opensDialog: true }],
  }),

  cardContent: ({ actor, choices: { name, first, draw, targets, damage }, facts }) => ({
    ...actionWords("shape", { name }),
    ...(facts.learned !== "" && told("learned", "spell", { name: actor.name, spell: facts.learned })),
    quote: typedLines(first),
    harm: draw ? looseHarm(targets, damage) : undefined,
  }),
});
