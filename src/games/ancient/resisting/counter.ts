import * as v from "valibot";
import { worth } from "../../../dice";
import {
  adjust,
  type Choosing,
  defineAction,
  defineConsequence,
  type FieldOption,
  type Guarded,
  isConcealed,
  type Odds,
  only,
  type Outcome,
  type Parsed,
  publicName,
  referenceChoice,
  refTo,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import { allCharacters, asCharacter, type Character, ONE_WILLPOWER, type Spell } from "../characters";
import { chanceThat, poolPreview } from "../pools/odds";
import type { Pool } from "../pools/pool";
import { sorceryPool, sorceryWarnings, termsChoices } from "../pools/terms";
import { judgePool, POOL_FACTS, poolContent, poolDice, poolFacts, successesOf } from "../pools/throwing";
import { casterOf, castsInSecret, endSpell, findSpell, regainWillpower, spellsOf } from "../spells/spells";
import { localize, refuse } from "../strings";
import { counterEffect } from "./rules";

const ICON = "systems/sorceries/icons/ancient/magic-shield.svg";

const facts = {
  ...POOL_FACTS,
  name: v.string(),
  /** It is false only as the roll first lands, when its Willpower has yet to leave the sheet. */
  isPaid: v.boolean(),
  /** What became of the spell, if it was one of this game's. */
  fate: v.optional(v.picklist(["broken", "holds"])),
};
type CounterFacts = Parsed<typeof facts>;

const refundWillpower = defineConsequence((world, actor: Character, isPaid: boolean) => ({
  changes: [regainWillpower(world, actor, 1, isPaid ? 0 : 1)],
}));

const cancelSuccesses = defineConsequence((world, spell: Spell, net: number): Outcome<CounterFacts> => {
  const { lost, broken } = counterEffect(spell.system, net);
  if (broken) return { facts: { fate: "broken" }, changes: endSpell(world, spell) };
  return { facts: { fate: "holds" }, changes: [adjust(spell, "system.successes", -lost)] };
});

/** Text, "The Mechanics in play". With no `spell`, it is against some other kind of magic, and the table applies the successes. */
export const counter = defineAction({
  id: "ancient.counter",
  actor: asCharacter,
  choices: {
    spell: referenceChoice({
      options: spellOptions,
      suggest: (choosing: Choosing<Character>) => spellsNoticed(choosing)[0]?.uuid,
    }),
    ...termsChoices,
  },
  wide: true,
  facts,
  verdicts: "signed",
  snapshot({ world, actor, choices }) {
    const spell = choices.spell ? noticedSpell(world, actor, choices.spell) : undefined;
    const pool = sorceryPool(world, actor, { ...choices, against: spell?.actor?.uuid });
    return {
      facts: { ...poolFacts(actor, pool), name: spell?.name ?? localize("actions.counter.otherMagic"), isPaid: false },
      cost: ONE_WILLPOWER,
      secret: spell && isSecret(world, spell),
      warnings: sorceryWarnings(actor),
    };
  },
  preview({ world, choices, facts: { pool } }) {
    const spell = findSpell(world, choices.spell);
    const usual = poolPreview(pool, localize("odds.cancel"));
    return {
      ...usual,
      odds: [spell && oddsOfBreaking(pool, spell), ...usual.odds],
      notes: [localize("actions.counter.note")],
    };
  },
  dice: poolDice,
  judge: judgePool,
  resolve({ actor, choices, facts, faces, verdict }) {
    // Our ruling: the refund needs one successful die, counted before 1s cancel.
    const isRefunded = verdict > 0 || faces.flat().some((face) => worth(face, facts.pool) > 0);
    const effect = cancelSuccesses(refTo<Spell>(choices.spell), successesOf(verdict));
    return { facts: { isPaid: true }, changes: isRefunded ? [refundWillpower(actor, facts.isPaid), effect] : [effect] };
  },
  prompt: () => ({
    text: localize("actions.counter.prompt"),
    answers: [{ label: localize("actions.counter.confirm"), opensDialog: true }],
  }),
  cardContent(step) {
    const {
      world,
      actor,
      choices,
      facts: { name, fate },
    } = step;
    const again = { label: localize("actions.counter.again"), action: "ancient.counter", choices, actor: actor.uuid };
    return {
      ...poolContent(step),
      title: localize("actions.counter.name"),
      img: ICON,
      tags: [name],
      lines: fate ? [localize(`actions.counter.${fate}`)] : [],
      offers: fate === "holds" && world.find(actor.uuid) ? [again] : [],
    };
  },
});

function spellsNoticed({ world, actor }: Choosing<Character>): Spell[] {
  const spells = allCharacters(world).flatMap((caster) => spellsOf(world, caster));
  return spells.filter(({ system }) => system.noticed.includes(actor.uuid));
}

function spellOptions(choosing: Choosing<Character>): FieldOption[] {
  const { world } = choosing;
  const noticed = spellsNoticed(choosing).map((spell) => {
    const caster = casterOf(spell);
    return {
      value: spell.uuid,
      label: spell.name,
      hint: isConcealed(world, caster) ? undefined : publicName(world, caster),
    };
  });
  return [...noticed, { value: "", label: localize("actions.counter.otherMagic") }];
}

function noticedSpell(world: World, actor: Character, uuid: string): Spell {
  const spell = findSpell(world, uuid) ?? refuse("spellGone");
  return spell.system.noticed.includes(actor.uuid) ? spell : refuse("unnoticed");
}

/** Whether a public card would tell the table of a caster or a spell that it doesn't know of. */
function isSecret(world: World, spell: Spell): boolean {
  const caster = casterOf(spell);
  return isConcealed(world, caster) || (castsInSecret(caster) && spell.system.state !== "running");
}

/** It would give away an NPC's total. */
function oddsOfBreaking(pool: Pool, spell: Spell): Guarded<Odds | undefined> {
  const chance = chanceThat(pool, (net) => counterEffect(spell.system, net).broken);
  return only(thoseWhoKnow(casterOf(spell)), { label: localize("odds.break"), chance, tone: "good" });
}
