import * as v from "valibot";
import { worth } from "../../../dice";
import {
  basis,
  type Choosing,
  defineAction,
  defineConsequence,
  type FieldOption,
  type Guarded,
  isConcealed,
  type Odds,
  onLanding,
  only,
  publicName,
  type Ref,
  referenceChoice,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import { allCharacters, asCharacter, type Character, ONE_WILLPOWER, type Spell } from "../characters";
import { chanceThat, poolPreview } from "../pools/odds";
import type { Pool } from "../pools/pool";
import { sorceryScores } from "../pools/scores";
import { sorceryPool, sorceryWarnings, termsChoices } from "../pools/terms";
import { judgePool, POOL_FACTS, poolContent, poolDice, poolFacts, successesOf } from "../pools/throwing";
import { casterOf, findSpell, isSecretSpell, regainWillpower, spellsOf } from "../spells/spells";
import { localize, refuse } from "../strings";
import { afterCounter, CANCELLING_FACTS, cancellingLines, cancelSuccesses } from "./cancelling";

const ICON = "systems/sorceries/icons/ancient/magic-shield.svg";

export const COUNTERED_PARTS = ["system.successes", "system.state", "system.noticed"] as const;

const facts = {
  ...POOL_FACTS,
  name: v.string(),
  /** It is false only as the roll first lands, when its Willpower has yet to leave the sheet. */
  isPaid: v.boolean(),
  /** The caster's player won't see this roll. */
  isUnseen: v.optional(v.boolean(), false),
  ...CANCELLING_FACTS,
};

const refundWillpower = defineConsequence((world, actor: Character, isPaid: boolean) => ({
  changes: [regainWillpower(world, actor, 1, isPaid ? 0 : 1)],
}));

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
  refunds: true,
  lapses: ({ world, actor, choices }) => (choices.spell ? whyPastCountering(world, actor, choices.spell) : undefined),
  snapshot({ world, actor, choices }) {
    const spell = choices.spell ? noticedSpell(world, actor, choices.spell) : undefined;
    const pool = sorceryPool(world, actor, { ...choices, against: spell?.actor?.uuid });
    const secret = spell !== undefined && isSecretSpell(world, spell);
    const name = spell?.name ?? localize("actions.counter.otherMagic");
    return {
      facts: { ...poolFacts(actor, pool), name, isPaid: false, isUnseen: secret || isConcealed(world, actor) },
      cost: ONE_WILLPOWER,
      scores: sorceryScores(actor, choices.ability),
      secret,
      builtOn: spell && COUNTERED_PARTS.map((path) => basis(spell, path)),
      warnings: sorceryWarnings(actor),
    };
  },
  preview({ world, choices, facts: { pool } }) {
    const spell = findSpell(world, choices.spell);
    const usual = poolPreview(pool, localize("odds.cancel"));
    return {
      ...usual,
      odds: [spell && oddsOfBreaking(world, pool, spell), ...usual.odds],
      notes: [localize("actions.counter.note")],
    };
  },
  dice: poolDice,
  judge: judgePool,
  resolve({ actor, choices, facts, faces, verdict, audience, paid }) {
    // Our ruling: the refund needs one successful die, counted before 1s cancel.
    const isRefunded = verdict > 0 || faces.flat().some((face) => worth(face, facts.pool) > 0);
    const refund = isRefunded && paid ? [refundWillpower(actor, facts.isPaid)] : [];
    const isUnseen = facts.isUnseen || audience.whisper.length > 0;
    const effect = onLanding((world) => cancelSuccesses(world, choices.spell, successesOf(verdict), isUnseen));
    return { facts: { isPaid: true }, changes: choices.spell ? [...refund, effect] : refund };
  },
  prompt: () => ({
    text: localize("actions.counter.prompt"),
    answers: [{ label: localize("actions.counter.confirm"), opensDialog: true }],
  }),
  cardContent(step) {
    const { world, actor, choices, facts } = step;
    const again = { label: localize("actions.counter.again"), action: "ancient.counter", choices, actor: actor.uuid };
    return {
      ...poolContent(step),
      title: localize("actions.counter.name"),
      img: ICON,
      tags: [facts.name],
      lines: cancellingLines(choices.spell, facts),
      deed: facts.fate === "broken" ? "won" : undefined,
      summary: localize("deeds.countered", { name: actor.name, spell: facts.name }),
      offers: world.find(actor.uuid) && !whyPastCountering(world, actor, choices.spell) ? [again] : [],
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

function whyPastCountering(world: World, actor: Ref, uuid: string): string | undefined {
  const noticed = findSpell(world, uuid)?.system.noticed;
  if (!noticed) return localize("refusals.spellGone");
  return noticed.includes(actor.uuid) ? undefined : localize("lapses.unnoticed");
}

function noticedSpell(world: World, actor: Character, uuid: string): Spell {
  const spell = findSpell(world, uuid) ?? refuse("spellGone");
  return spell.system.noticed.includes(actor.uuid) ? spell : refuse("unnoticed");
}

/** It would give away an NPC's total. */
function oddsOfBreaking(world: World, pool: Pool, spell: Spell): Guarded<Odds | undefined> {
  const chance = chanceThat(pool, (net) => afterCounter(world, spell, net).kept === undefined);
  return only(thoseWhoKnow(casterOf(spell)), { label: localize("odds.break"), chance, tone: "good" });
}
