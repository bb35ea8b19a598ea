import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { changeRow } from "../../../core/actions/forecast";
import { adjust } from "../../../core/ledger/change";
import { formatDice, total } from "../../../dice/formula";
import { asCharacter, HP, MANA } from "../characters";
import { LEVEL_HP } from "../rules/growth";
import { say } from "../words";

const ICON = "systems/sorceries/icons/street/enlightenment.svg";

export const level = defineAction({
  id: "street.level",
  choices: {},
  facts: { level: v.number() },
  verdicts: "number",
  subject: asCharacter,
  prepare(actor, _choices, earlier) {
    const facts = earlier ?? { level: actor.system.level + 1 };
    return {
      facts,
      roll: { dice: LEVEL_HP },
      forecast: {
        heading: { text: say("actions.level.title", facts), img: ICON },
        rows: [
          changeRow(say("values.mana.max"), actor.system.mana.max, 1),
          changeRow(say("actions.level.prepared"), actor.system.level, 1),
        ],
        spread: { label: say("values.hp.max"), dice: LEVEL_HP },
        notes: [say("actions.level.note")],
      },
      judge: (faces) => total(faces),
      resolve: (hp) => ({
        changes: [
          adjust(actor, "system.level", 1),
          ...["system.mana.max", MANA].map((path) => adjust(actor, path, 1)),
          ...["system.hp.max", HP].map((path) => adjust(actor, path, hp)),
        ],
      }),
    };
  },
  tell: ({ facts, verdict: amount }) => ({
    title: say("actions.level.title", facts),
    img: ICON,
    reckoning: formatDice(LEVEL_HP),
    result: { text: say("actions.level.result", { amount }), tone: "good" },
  }),
});
