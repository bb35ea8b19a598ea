import * as v from "valibot";
import { dice, formatDice, total } from "../../../dice";
import {
  adjust,
  automaticRequest,
  type Basis,
  basis,
  type Choosing,
  defineAction,
  defineConsequence,
  type FieldOption,
  formatList,
  fromTo,
  isDead,
  itemsOf,
  lapsesWithDeath,
  only,
  type Outcome,
  ownItem,
  referencesChoice,
  type Row,
  storedNumber,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import { asCharacter, type Character, deathWarnings, HP, isSenseless, MANA, SEIZED, setSenseless } from "../characters";
import { localize, warnIf } from "../strings";
import { endingRows, hpAfterDowntime, maxAfterDowntime, passDowntime } from "./passing";
import { restoreMagic } from "./recharge";

export const DOWNTIME_ICON = "systems/sorceries/icons/street/night-sleep.svg";

const SENSELESS_RECOVERY = dice(1, 6);

function spellOptions({ actor }: Choosing<Character>): FieldOption[] {
  return itemsOf(actor, "streetSpell").map(({ uuid, name, img }) => ({ value: uuid, label: name, img }));
}

function preparedSpells({ actor }: Choosing<Character>): string[] {
  return itemsOf(actor, "streetSpell").flatMap(({ uuid, system }) => (system.prepared ? uuid : []));
}

/** Downtime ends what seizures gave, and may fill a place for a spell that only the latest Level opened. */
function restsOn(actor: Character, prepared: number): Basis[] {
  const { seized, level } = actor.system;
  return [
    ...(seized > 0 ? [basis(actor, SEIZED)] : []),
    ...(level > 1 && prepared >= level ? [basis(actor, "system.level")] : []),
  ];
}

/** `rolled` is the die of someone who was senseless. Our ruling: the dead recover nothing. */
const recover = defineConsequence(
  (world, actor: Character, rolled: number | undefined, prepare: string[]): Outcome<{ dead: boolean }> => {
    if (isDead(actor)) return { facts: { dead: true } };
    const [facts, body] = [
      { dead: false },
      [
        ...passDowntime(world, actor),
        adjust(actor, HP, hpAfterDowntime(world, actor, rolled) - storedNumber(actor, HP)),
        ...setSenseless(actor, false),
      ],
    ];
    if (rolled === undefined)
      return { facts, changes: [...body, ...restoreMagic(actor, prepare, maxAfterDowntime(world, actor, "mana"))] };
    return { facts, changes: body, requests: [automaticRequest("street.recharge", actor, { prepare })] };
  },
);

/**
 * Text, "Hit Protection & Damage": downtime restores all Hit Protection, or a d6 to the senseless, whom it wakes.
 * Text, "Prepared Casting": it is when spells are prepared, one for each Level.
 */
export const downtime = defineAction({
  id: "street.downtime",
  passive: true,
  actor: asCharacter,
  choices: {
    prepare: referencesChoice({
      label: ({ actor }: Choosing<Character>) => localize("actions.downtime.prepare", { level: actor.system.level }),
      options: spellOptions,
      suggest: preparedSpells,
      empty: "sheet.noSpells",
    }),
  },
  facts: {
    prepared: v.array(v.string()),
    senseless: v.boolean(),
    dead: v.optional(v.boolean(), false),
  },
  verdicts: "number",
  lapses: lapsesWithDeath,
  snapshot({ actor, choices }) {
    const chosen = new Set(choices.prepare.map((reference) => ownItem(actor, "streetSpell", reference)));
    const { level } = actor.system;
    const senseless = isSenseless(actor) && !isDead(actor);
    return {
      facts: {
        prepared: [...chosen].map(({ name }) => name),
        senseless,
        dead: isDead(actor),
      },
      warnings: [...deathWarnings(actor), ...warnIf(chosen.size > level, "overPrepared", { level })],
      builtOn: restsOn(actor, chosen.size),
      secret: !actor.hasPlayerOwner,
    };
  },
  preview: ({ world, actor, facts }) => ({
    rows: downtimeRows(world, actor),
    notes: [
      ...(facts.senseless ? [localize("actions.downtime.wakes")] : []),
      ...(facts.dead ? [localize("actions.downtime.dead")] : []),
    ],
  }),
  dice: ({ facts }) => (facts.senseless ? { dice: SENSELESS_RECOVERY } : undefined),
  judge: ({ faces }) => total(faces),
  resolve: ({ actor, choices, facts, verdict }) => ({
    changes: [recover(actor, facts.senseless ? verdict : undefined, choices.prepare)],
  }),
  cardContent({ actor, facts: { prepared, senseless, dead } }) {
    const heading = { title: localize("actions.downtime.name"), img: DOWNTIME_ICON };
    if (dead) return { ...heading, lines: [localize("actions.downtime.dead")] };
    const line = localize("actions.downtime.prepared", { spells: formatList(prepared) });
    return {
      ...heading,
      result: senseless ? { text: localize("actions.downtime.woke"), tone: "good" } : undefined,
      lines: prepared.length > 0 ? [only(thoseWhoKnow(actor), line)] : [],
    };
  },
});

/** What downtime would do to Hit Protection, Mana and conditions. */
export function downtimeRows(world: World, actor: Character): Row[] {
  if (isDead(actor)) return [];
  const hp = { value: storedNumber(actor, HP), max: maxAfterDowntime(world, actor, "hp") };
  const hpAfter = isSenseless(actor)
    ? localize("actions.downtime.rolled", { dice: formatDice({ ...SENSELESS_RECOVERY, bonus: hp.value }), max: hp.max })
    : hpAfterDowntime(world, actor);
  return [
    { label: localize("values.hp.value"), text: fromTo(hp.value, hpAfter) },
    {
      label: localize("values.mana.value"),
      text: fromTo(storedNumber(actor, MANA), maxAfterDowntime(world, actor, "mana")),
    },
    ...endingRows(world, actor, localize("actions.downtime.ends")),
  ];
}
