import {
  automaticRequest,
  type Choice,
  type Choosing,
  defineDicelessAction,
  oneOfChoice,
  optional,
  setAll,
  storedNumber,
  textChoice,
} from "../../../engine";
import { announce, announcementContent, announcementFacts } from "../announcements";
import { asSorcerer, type Sorcerer } from "../characters";
import { noteGrowth } from "../growth-log";
import { diceChoice } from "../rolling/choices";
import { SCORES } from "../scores";
import { localize, optionsOf, orNone } from "../strings";

/** Starts from what the sheet says. */
function rewriteChoice(
  key: "priceIs" | "telltale" | "staminaIs" | "willIs" | "loreIs" | "coverIs",
): Choice<string | undefined> {
  return optional(textChoice({ suggest: ({ actor }: Choosing<Sorcerer>) => actor.system[key] }));
}

/** Text, "Character Development": once the Kicker is resolved the sorcerer is rewritten, all but their Humanity. */
export const resolveKicker = defineDicelessAction({
  id: "sorcerer.kicker",
  actor: asSorcerer,
  choices: {
    kicker: textChoice({ long: true }),
    priceIs: rewriteChoice("priceIs"),
    telltale: rewriteChoice("telltale"),
    staminaIs: rewriteChoice("staminaIs"),
    willIs: rewriteChoice("willIs"),
    loreIs: rewriteChoice("loreIs"),
    coverIs: rewriteChoice("coverIs"),
    price: optional(diceChoice({ suggest: ({ actor }: Choosing<Sorcerer>) => storedNumber(actor, "system.price") })),
    score: oneOfChoice(["", ...SCORES], {
      label: "actions.kicker.raise",
      half: false,
      options: () => orNone(optionsOf("fields", SCORES)),
    }),
  },
  facts: announcementFacts,
  plan: ({ world, actor, choices: { score, ...rewritten } }) => ({
    ...announce(localize("actions.kicker.result", { name: actor.name })),
    changes: [
      ...setAll(actor, rewritten),
      ...noteGrowth(world, actor, actor.system.kicker ? "kicker" : "blankKicker", { kicker: actor.system.kicker }),
    ],
    requests: score ? [automaticRequest("sorcerer.improve", actor, { score })] : [],
  }),
  cardContent: announcementContent("kicker", "won"),
});
