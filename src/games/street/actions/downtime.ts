import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { DEAD } from "../../../core/characters";
import { itemsOf, ownItem } from "../../../core/items";
import { adjust, set, setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { fromTo, listed } from "../../../core/text";
import { formatDice, total } from "../../../dice/formula";
import { asCharacter, type Character, HP, isSenseless, MANA, SENSELESS } from "../characters";
import { SENSELESS_RECOVERY } from "../rules/growth";
import { recovery } from "../rules/harm";
import { say, warnIf } from "../words";

export const DOWNTIME_ICON = "systems/sorceries/icons/street/night-sleep.svg";

export const downtime = defineAction({
  id: "street.downtime",
  choices: { prepare: v.optional(v.array(v.string()), []) },
  facts: { prepared: v.array(v.string()) },
  verdicts: "number",
  subject: asCharacter,
  suggest: (actor) => ({
    prepare: itemsOf(actor, "streetSpell")
      .filter(({ system }) => system.prepared)
      .map(({ uuid }) => uuid),
  }),
  form: (actor) => [
    {
      type: "pick",
      name: "prepare",
      label: say("actions.downtime.prepare", { level: actor.system.level }),
      many: true,
      options: itemsOf(actor, "streetSpell").map(({ uuid, name, img }) => ({ value: uuid, label: name, img })),
      empty: say("sheet.noSpells"),
    },
  ],
  prepare(actor, choices) {
    const chosen = new Set(choices.prepare.map((reference) => ownItem(actor, "streetSpell", reference)));
    const senseless = isSenseless(actor);
    const warnings = [
      ...warnIf(actor.statuses.has(DEAD), "dead", { name: actor.name }),
      ...warnIf(chosen.size > actor.system.level, "overPrepared", { level: actor.system.level }),
    ];
    return {
      facts: { prepared: [...chosen].map(({ name }) => name) },
      ...(senseless && { roll: { dice: SENSELESS_RECOVERY } }),
      forecast: { rows: restRows(actor), notes: senseless ? [say("actions.downtime.wakes")] : [], warnings },
      judge: (faces) => total(faces),
      resolve: (rolled) => ({
        changes: [
          adjust(actor, HP, recovery(hpOf(actor), senseless ? rolled : Infinity)),
          adjust(actor, MANA, actor.system.mana.max - storedNumber(actor, MANA)),
          adjust(actor, "system.seized", -storedNumber(actor, "system.seized")),
          setStatus(actor, SENSELESS, false),
          ...itemsOf(actor, "streetSpell").flatMap((spell) => [
            set(spell, "system.prepared", chosen.has(spell)),
            set(spell, "system.used", false),
          ]),
        ],
      }),
    };
  },
  tell: ({ facts: { prepared }, faces, verdict: amount, insider }) => ({
    title: say("actions.downtime.name"),
    img: DOWNTIME_ICON,
    ...(faces.length > 0 && { result: { text: say("actions.downtime.woke", { amount }), tone: "good" } }),
    lines: insider && prepared.length > 0 ? [say("actions.downtime.prepared", { spells: listed(prepared) })] : [],
  }),
});

function hpOf(actor: Character): { value: number; max: number } {
  return { value: storedNumber(actor, HP), max: actor.system.hp.max };
}

/** What downtime would do to Hit Protection and Mana. */
export function restRows(actor: Character): { label: string; text: string }[] {
  const hp = hpOf(actor);
  const hpAfter = isSenseless(actor)
    ? say("actions.downtime.rolled", { dice: formatDice({ ...SENSELESS_RECOVERY, bonus: hp.value }), max: hp.max })
    : hp.value + recovery(hp);
  return [
    { label: say("values.hp.value"), text: fromTo(hp.value, hpAfter) },
    {
      label: say("values.mana.value"),
      text: fromTo(storedNumber(actor, MANA), actor.system.mana.max),
    },
  ];
}
