import * as v from "valibot";
import { dice, formatDice, total } from "../../../dice";
import {
  adjust,
  type Choosing,
  defineAction,
  defineConsequence,
  type FieldOption,
  formatList,
  fromTo,
  isDead,
  isNamedBy,
  itemsOf,
  only,
  ownItem,
  referencesChoice,
  type Row,
  setAll,
  setStatus,
  storedNumber,
  thoseWhoKnow,
} from "../../../engine";
import { asCharacter, type Character, isSenseless, MANA, SENSELESS } from "../characters";
import { recovery } from "../harm/rules";
import { hpOf, restoreHp } from "../harm/wounds";
import { localize, warnIf } from "../strings";

export const DOWNTIME_ICON = "systems/sorceries/icons/street/night-sleep.svg";

const SENSELESS_RECOVERY = dice(1, 6);

function spellOptions({ actor }: Choosing<Character>): FieldOption[] {
  return itemsOf(actor, "streetSpell").map(({ uuid, name, img }) => ({ value: uuid, label: name, img }));
}

function preparedSpells({ actor }: Choosing<Character>): string[] {
  return itemsOf(actor, "streetSpell").flatMap(({ uuid, system }) => (system.prepared ? uuid : []));
}

/** Text, "Seizing Mana": downtime brings back all Mana. Our ruling: it also takes what was seized above the maximum. */
const restoreMagicAndWake = defineConsequence((_world, actor: Character, prepare: readonly string[]) => ({
  changes: [
    adjust(actor, MANA, actor.system.mana.max - storedNumber(actor, MANA)),
    adjust(actor, "system.seized", -storedNumber(actor, "system.seized")),
    setStatus(actor, SENSELESS, false),
    ...itemsOf(actor, "streetSpell").flatMap((spell) =>
      setAll(spell, { prepared: prepare.some((reference) => isNamedBy(spell, reference)), used: false }),
    ),
  ],
}));

/**
 * Text, "Hit Protection & Damage": downtime restores all Hit Protection, or a d6 to the senseless, whom it wakes.
 * Text, "Prepared Casting": it is when spells are prepared, one for each Level.
 */
export const downtime = defineAction({
  id: "street.downtime",
  actor: asCharacter,
  choices: {
    prepare: referencesChoice({
      label: ({ actor }: Choosing<Character>) => localize("actions.downtime.prepare", { level: actor.system.level }),
      options: spellOptions,
      suggest: preparedSpells,
      empty: "sheet.noSpells",
    }),
  },
  facts: { prepared: v.array(v.string()), senseless: v.boolean() },
  verdicts: "number",
  snapshot({ actor, choices }) {
    const chosen = new Set(choices.prepare.map((reference) => ownItem(actor, "streetSpell", reference)));
    const { level } = actor.system;
    return {
      facts: { prepared: [...chosen].map(({ name }) => name), senseless: isSenseless(actor) },
      warnings: [
        ...warnIf(isDead(actor), "dead", { name: actor.name }),
        ...warnIf(chosen.size > level, "overPrepared", { level }),
      ],
    };
  },
  preview: ({ actor, facts }) => ({
    rows: downtimeRows(actor),
    notes: facts.senseless ? [localize("actions.downtime.wakes")] : [],
  }),
  dice: ({ facts }) => (facts.senseless ? { dice: SENSELESS_RECOVERY } : undefined),
  judge: ({ faces }) => total(faces),
  resolve: ({ actor, choices, facts, verdict }) => ({
    changes: [restoreHp(actor, facts.senseless ? verdict : Infinity), restoreMagicAndWake(actor, choices.prepare)],
  }),
  cardContent({ actor, facts: { prepared, senseless }, verdict: amount }) {
    const line = localize("actions.downtime.prepared", { spells: formatList(prepared) });
    return {
      title: localize("actions.downtime.name"),
      img: DOWNTIME_ICON,
      result: senseless ? { text: localize("actions.downtime.woke", { amount }), tone: "good" } : undefined,
      lines: prepared.length > 0 ? [only(thoseWhoKnow(actor), line)] : [],
    };
  },
});

/** What downtime would do to Hit Protection and Mana. */
export function downtimeRows(actor: Character): Row[] {
  const hp = hpOf(actor);
  const hpAfter = isSenseless(actor)
    ? localize("actions.downtime.rolled", { dice: formatDice({ ...SENSELESS_RECOVERY, bonus: hp.value }), max: hp.max })
    : hp.value + recovery(hp);
  return [
    { label: localize("values.hp.value"), text: fromTo(hp.value, hpAfter) },
    { label: localize("values.mana.value"), text: fromTo(storedNumber(actor, MANA), actor.system.mana.max) },
  ];
}
