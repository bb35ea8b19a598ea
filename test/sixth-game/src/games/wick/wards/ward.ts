import * as v from "valibot";
import { dice, odds, save, total } from "../../../dice";
import { defineAction, itemChoice, ownItem } from "../../../engine";
import { hurt } from "../harm/wounds";
import { localize } from "../strings";
import { asWitch } from "../witches";
import { raiseWard } from "./wards";

/** A d20 at or under the charm's Strength raises a ward. Any other roll is a blow of 2. */
export const ward = defineAction({
  id: "wick.ward",
  actor: asWitch,
  choices: { charm: itemChoice() },
  facts: { name: v.string(), strength: v.number() },
  verdicts: ["success", "failure"],

  snapshot({ actor, choices }) {
    const { name, system } = ownItem(actor, "wickCharm", choices.charm);
    return { facts: { name, strength: system.strength } };
  },
  preview: ({ facts }) => ({
    odds: [{ label: localize("verdicts.success"), chance: odds.save(facts.strength), tone: "good" }],
  }),
  dice: () => ({ dice: dice(1, 20) }),
  judge: ({ facts, faces }) => (save(total(faces), facts.strength) ? "success" : "failure"),
  resolve: ({ actor, verdict }) => ({ changes: [verdict === "success" ? raiseWard(actor) : hurt(actor, 2)] }),
  cardContent: ({ facts, verdict }) => ({
    title: localize("actions.ward.title", { name: facts.name }),
    result: { text: localize(`verdicts.${verdict}`), tone: verdict === "success" ? "good" : "bad" },
  }),
});
