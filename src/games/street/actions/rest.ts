import * as v from "valibot";
import { defineAction, nobody } from "../../../core/actions/action";
import { targetsChoice } from "../../../core/actions/choices";
import { rowPhrase } from "../../../core/actions/forecast";
import { partyOf } from "../../../core/actions/targets";
import type { Row } from "../../../core/chat/story";
import { itemsOf, ownItem } from "../../../core/items";
import { adjust, set, setStatus } from "../../../core/ledger/change";
import { storedNumber } from "../../../core/ledger/values";
import { refuse } from "../../../core/refusal";
import { DEAD } from "../../../core/statuses";
import { fromTo, listed } from "../../../core/text";
import { formatDice, total } from "../../../dice/formula";
import { asCharacter, type Character, HP, isSenseless, MANA, partyField, picked, SENSELESS } from "../characters";
import { SENSELESS_RECOVERY } from "../rules/growth";
import { recovery } from "../rules/harm";
import { say, warnIf } from "../words";
import { next } from "./requests";

const DOWNTIME_ICON = "systems/sorceries/icons/street/night-sleep.svg";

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
function restRows(actor: Character): Row[] {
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

/** Downtime for everyone on one card. Each prepares again the spells that are ticked on their sheet. */
export const partyDowntime = defineAction({
  id: "street.partyDowntime",
  gmOnly: true,
  choices: { targets: targetsChoice },
  facts: {},
  subject: nobody,
  suggest: () => ({
    targets: partyOf("street").map(({ uuid }) => uuid),
  }),
  form: (_none, { targets }) => [partyField(targets)],
  prepare(_none, { targets }) {
    const party = picked(targets);
    if (party.length === 0) refuse("refusals.noTargets");
    const rows = party.map((actor) => ({ label: actor.name, text: restRows(actor).map(rowPhrase).join(" · ") }));
    return {
      facts: {},
      forecast: { rows, notes: [say("actions.partyDowntime.note")] },
      judge: () => "rested",
      resolve: () => ({
        requests: party.map((actor) => next("downtime", actor)),
      }),
    };
  },
  tell: () => ({ title: say("actions.partyDowntime.name"), img: DOWNTIME_ICON }),
});
