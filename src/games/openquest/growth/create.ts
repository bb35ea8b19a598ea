import * as v from "valibot";
import {
  dataChoice,
  defineDicelessAction,
  formatList,
  makeCharacter,
  MAX_COUNT,
  type NewSource,
  oneOfChoice,
  optional,
  textChoice,
  toggleChoice,
  wholeChoice,
  wholeSchema,
  type World,
} from "../../../engine";
import { byCharacteristic, CHARACTERISTICS, hitPoints } from "../characteristics";
import { asCharacter, type Character } from "../characters";
import { newEquipment, newSpell, packUuid } from "../compendia";
import { bySkill, MAX_SKILL, skillBase, SKILLS } from "../skills/skills";
import { ELEMENTS, SPELLS } from "../spells/kinds";
import { localize } from "../strings";
import { type Calling, CALLINGS, KITS, TRAINING } from "./callings";
import { BLANK_SLATE, startAfresh } from "./fresh-start";
import { STARTING_SPELLS, USUAL_PURSE } from "./rules";

const ICON = "systems/sorceries/icons/openquest/quill-ink.svg";
const USUAL_SCORE = 12;

const Scores = v.object(byCharacteristic(() => v.optional(wholeSchema(1), USUAL_SCORE)));
const StartingSpell = v.object({
  kind: v.picklist(SPELLS),
  element: v.optional(v.picklist(ELEMENTS), "fire"),
  name: textChoice().schema,
  look: textChoice().schema,
});

/** Makes a character: on the actor given, or on a new one that the user will own. */
export const createCharacter = defineDicelessAction({
  id: "openquest.create",
  passive: true,
  actor: (actor) => actor && asCharacter(actor),
  choices: {
    characteristics: dataChoice(v.optional(Scores, {})),
    calling: oneOfChoice(CALLINGS, { default: "soldier" }),
    spells: dataChoice(v.optional(v.pipe(v.array(StartingSpell), v.maxLength(STARTING_SPELLS)), [])),
    /** Totals, in place of what the calling gives. */
    skills: dataChoice(v.optional(v.record(v.picklist(SKILLS), wholeSchema(0, MAX_SKILL)), {})),
    purse: optional(wholeChoice({ max: MAX_COUNT })),
    secret: toggleChoice(),
    name: textChoice(),
    concept: textChoice(),
    looks: textChoice(),
    /** How often the wizard threw its dice again. */
    rerolls: wholeChoice(),
  },
  form: () => [],
  facts: { name: v.string(), items: v.array(v.string()) },

  async plan({ world, actor, choices, userId }) {
    const { characteristics, calling, spells, secret, concept, looks } = choices;
    const name = choices.name || actor?.name || localize(`callings.${calling}`);
    const items = [
      ...(await Promise.all(spells.map((spell) => startingSpell(world, spell)))),
      ...(await missingKit(world, actor, calling)),
    ];
    const fresh = actor ? startAfresh(world, actor) : { changes: [], requests: [] };
    const system = {
      ...BLANK_SLATE,
      secret,
      concept,
      looks,
      characteristics,
      hp: { value: hitPoints(characteristics), bonus: 0 },
      mp: { value: characteristics.pow, bonus: 0 },
      skills: bySkill((id) => {
        const total = choices.skills[id];
        return total === undefined ? (TRAINING[calling][id] ?? 0) : total - skillBase(id, characteristics);
      }),
      purse: choices.purse ?? (actor?.system._source.purse || USUAL_PURSE),
    };
    return {
      facts: { name, items: items.map((item) => item.name) },
      // It lists any spells. If only a sorcerer's card were private, that would mark them out.
      secret: true,
      requests: fresh.requests,
      changes: [
        ...makeCharacter(world, userId, actor, {
          name,
          type: "openquestCharacter",
          system,
          items,
          replaces: "openquestSpell",
        }),
        ...fresh.changes,
      ],
    };
  },

  cardContent({ choices: { characteristics, calling, rerolls }, facts: { name, items } }) {
    const scores = CHARACTERISTICS.map((id) => `${localize(`characteristics.${id}`)} ${characteristics[id]}`);
    return {
      title: name,
      img: ICON,
      tags: [localize(`callings.${calling}`), ...scores],
      lines: [
        ...(items.length > 0 ? [localize("actions.create.has", { items: formatList(items) })] : []),
        ...(rerolls > 0 ? [localize("actions.create.rerolled", { count: rerolls })] : []),
      ],
    };
  },
});

async function startingSpell(
  world: World,
  { kind, name, ...system }: v.InferOutput<typeof StartingSpell>,
): Promise<NewSource> {
  const spell = await newSpell(world, kind, system);
  return { ...spell, name: name || spell.name };
}

/** A calling's kit, less what they carry already. */
async function missingKit(world: World, actor: Character | null, calling: Calling): Promise<NewSource[]> {
  const sources = new Set(actor?.items.contents.map(({ _stats }) => _stats.compendiumSource));
  const missing = KITS[calling].filter((key) => !sources.has(packUuid("gear", "Item", key)));
  return Promise.all(missing.map((key) => newEquipment(world, key)));
}
