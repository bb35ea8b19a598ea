// What passes between the rituals: Needs, Grace, changes of nature, and the end of a Kicker.
import * as v from "valibot";
import { lineChoice, targetsChoice } from "../../../core/actions/choices";
import { candidates, targetsField } from "../../../core/actions/targets";
import { itemsOf } from "../../../core/items";
import { create } from "../../../core/ledger/change";
import { findActor } from "../../../core/lookup";
import { publicName } from "../../../core/public-face";
import { copyOf } from "../../../core/sheets/drop";
import type { Field } from "../../../core/sheets/fields";
import {
  asCharacter,
  asDemon,
  asSorcerer,
  type Character,
  clear,
  type Demon,
  isDemon,
  raise,
  score,
  valueOf,
  write,
} from "../characters";
import { DEMON_TYPES } from "../rules/demons";
import { SCORES } from "../rules/sorcerers";
import { playing } from "../setting";
import { deny, optionalSelect, optionsOf, say, selectField, textField, wholeField } from "../words";
import { count } from "./choices";
import { deed } from "./deed";
import { next } from "./requests";
import { unbind } from "./stakes";

/** A demon itself, or the one that its master names. */
function ownDemon(actor: Character, targets: string[]): Demon {
  const demon = asDemon(isDemon(actor) ? actor : findActor(targets[0]));
  return isDemon(actor) || demon.system.master === actor.uuid ? demon : deny("notTheirs");
}

const onOwnDemon = { choices: { targets: targetsChoice }, subject: asCharacter };

export const feed = deed("feed", onOwnDemon, (actor, { targets }) => {
  const demon = ownDemon(actor, targets);
  const fedOn = new Date().toLocaleDateString(game.i18n.lang, { dateStyle: "medium" });
  return {
    changes: [
      ...write(demon, { fed: true, fedOn }),
      ...clear(demon, "drained"),
      raise(demon, "rebellion", demon.system.fed ? 0 : -1),
    ],
    values: { name: publicName(demon) },
  };
});

export const release = deed("release", onOwnDemon, (actor, { targets }) => {
  const demon = ownDemon(actor, targets);
  return { changes: unbind(demon), values: { name: publicName(demon) } };
});

function pickHuman(): Field[] {
  const humans = candidates("sorcerer").filter((actor) => !isDemon(actor));
  return [targetsField(humans, { many: false })];
}

/** An angel's Grace is lent, not lost. Lending it again takes it back. */
export const lend = deed(
  "lend",
  { choices: { targets: targetsChoice }, gmOnly: true, subject: asDemon, form: pickHuman },
  (angel, { targets }) => {
    if (!playing("soul")) deny("soulOff");
    const human = asCharacter(findActor(targets[0]) ?? deny("oneTarget"));
    if (angel.system.origin !== "angel" || isDemon(human)) deny("notAnAngel");
    const isLent = valueOf(human, "patron") === angel.uuid;
    return {
      changes: write(human, { patron: isLent ? "" : angel.uuid }),
      says: [isLent ? "withdrawn" : "result"],
      values: { name: publicName(human) },
    };
  },
);

/** A demon changes its type in place. Crossing between human and demon makes a new actor, and leaves the old one. */
export const transform = deed(
  "transform",
  {
    choices: { type: v.optional(v.picklist([...DEMON_TYPES, "human"]), "passing") },
    gmOnly: true,
    subject: asCharacter,
    form: (actor) => [selectField("type", optionsOf("types", [...DEMON_TYPES, ...(isDemon(actor) ? ["human"] : [])]))],
  },
  (actor, { type }) => {
    if (!playing("soul")) deny("soulOff");
    const isHuman = type === "human";
    const values = { name: publicName(actor), type: say(`types.${type}`) };
    if (isDemon(actor) && !isHuman) return { changes: write(actor, { type }), values, secret: true };
    if (isHuman) asDemon(actor);
    const { stamina, lore, looks, telltale, notes } = actor.system;
    const will = isHuman ? score(actor, "will") : Math.max(score(actor, "will"), stamina + 1, lore + 1);
    const system = {
      stamina,
      will,
      lore,
      looks,
      telltale,
      notes,
      ...(isHuman ? { humanity: 1 } : { power: will, type }),
    };
    const items = itemsOf(actor, "sorcererWeapon").map((item) => copyOf(item));
    const source = {
      name: actor.name,
      img: actor.img,
      type: isHuman ? "sorcererSorcerer" : "sorcererDemon",
      system,
      items,
    };
    return {
      changes: [
        create("Actor", null, source),
        ...(isDemon(actor) ? [...unbind(actor), ...write(actor, { presence: "gone" })] : []),
      ],
      says: ["result", "copied"],
      values,
      secret: true,
    };
  },
);

const REWRITTEN = ["kicker", "priceIs", "telltale", "staminaIs", "willIs", "loreIs", "coverIs"] as const;
const rewrite = v.optional(v.unwrap(lineChoice));

/** The Kicker is resolved: the sorcerer is rewritten, keeps their Humanity, and may try to raise a score. */
export const kicker = deed(
  "kicker",
  {
    choices: {
      ...v.entriesFromList(REWRITTEN, rewrite),
      price: v.optional(v.unwrap(count)),
      score: v.optional(v.picklist(["", ...SCORES]), ""),
    },
    subject: asSorcerer,
    suggest: ({ system }) => ({
      ...Object.fromEntries(REWRITTEN.map((key) => [key, system[key]])),
      kicker: "",
      price: system.price,
    }),
    form: () => [
      ...REWRITTEN.map((key) => textField(key, { long: key === "kicker" })),
      wholeField("price"),
      ...optionalSelect("score", optionsOf("terms", SCORES)).map((field) => ({
        ...field,
        label: say("actions.kicker.raise"),
        half: false,
      })),
    ],
  },
  (actor, { score: raised, ...written }) => ({
    changes: write(actor, written),
    requests: raised ? [next("improve", actor, { score: raised, targets: [] })] : [],
    values: { name: actor.name },
  }),
);
