import * as v from "valibot";
import { defineAction } from "../../../core/actions/action";
import { lineChoice, tickChoice, wholeChoice } from "../../../core/actions/choices";
import { makeCharacter } from "../../../core/actions/creation";
import { listed } from "../../../core/text";
import { asCharacter } from "../characters";
import { packItem } from "../library";
import { byCharacteristic, CHARACTERISTICS, hitPoints } from "../rules/character";
import { CALLINGS, SKILLS, TRAINING } from "../rules/skills";
import { ELEMENTS, SPELLS } from "../rules/spells";
import { say } from "../words";

const KITS = {
  sorcerer: ["staff", "dagger"],
  soldier: ["sword", "crossbow", "ringmail"],
  thief: ["dagger", "sling", "leather", "lockpicks"],
  scholar: ["staff", "satchel"],
};
const Learned = v.object({
  kind: v.picklist(SPELLS),
  element: v.optional(v.picklist(ELEMENTS), "fire"),
  name: lineChoice,
  look: lineChoice,
});

/** Makes a character: on the actor given, or on a new one that the user will own. */
export const create = defineAction({
  id: "openquest.create",
  choices: {
    characteristics: v.optional(v.object(byCharacteristic(() => v.optional(wholeChoice(1), 12))), {}),
    calling: v.optional(v.picklist(CALLINGS), "soldier"),
    spells: v.optional(v.pipe(v.array(Learned), v.maxLength(3)), []),
    secret: tickChoice,
    name: lineChoice,
    concept: lineChoice,
    looks: lineChoice,
  },
  facts: { name: v.string(), items: v.array(v.string()) },
  subject: (actor) => actor && asCharacter(actor),
  async prepare(actor, { characteristics, calling, spells, name: given, ...told }) {
    const name = given || actor?.name || say(`callings.${calling}`);
    const learned = spells.map(async ({ kind, name: own, ...system }) => {
      const spell = await packItem("spells", kind, system);
      return { ...spell, name: own || spell.name };
    });
    const kit = await Promise.all(KITS[calling].map((key) => packItem("gear", key)));
    const missing = kit.filter((item) => !actor?.items.some((held) => held.name === item.name));
    const items = [...(await Promise.all(learned)), ...missing];
    const system = {
      ...told,
      characteristics,
      hp: { value: hitPoints(characteristics), bonus: 0 },
      mp: { value: characteristics.pow, bonus: 0 },
      skills: Object.fromEntries(SKILLS.map((id) => [id, TRAINING[calling][id] ?? 0])),
    };
    return {
      facts: { name, items: items.map((item) => item.name) },
      // It lists their spells, and a random sorcerer has had no chance to keep those secret.
      secret: told.secret || spells.length > 0,
      judge: () => "made",
      resolve: (_made, _faces, _audience, user) => ({
        changes: makeCharacter(user, actor, {
          name,
          type: "openquestCharacter",
          system,
          items,
          replaces: "openquestSpell",
        }),
      }),
    };
  },
  tell: ({ choices: { characteristics, calling }, facts: { name, items } }) => ({
    title: name,
    img: "systems/sorceries/icons/openquest/quill-ink.svg",
    tags: [
      say(`callings.${calling}`),
      ...CHARACTERISTICS.map((id) => `${say(`characteristics.${id}`)} ${characteristics[id]}`),
    ],
    lines: items.length > 0 ? [say("actions.create.has", { items: listed(items) })] : [],
  }),
});
