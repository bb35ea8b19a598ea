import {
  automaticRequest,
  type Choosing,
  create,
  defineDicelessAction,
  ownItem,
  referenceChoice,
  remove,
  required,
  textChoice,
  toggleChoice,
  wholeChoice,
} from "../../../engine";
import { asPlayerCharacter, othersChoice, type PlayerCharacter, type Spell } from "../characters";
import { noteDraw } from "../chronicle/draws";
import { actionWords, localize, typedLines } from "../strings";
import { laidOut } from "../tarot/faces";
import { healsCaster, isInstant, spellKind, spellRequests, spellWarnings } from "./spells";

function spellOf({ actor, choices }: Pick<Choosing<PlayerCharacter>, "actor" | "choices">): Spell {
  return ownItem(actor, "awakeningSpell", String(choices.item));
}

function targetsLabel(choosing: Choosing<PlayerCharacter>): string {
  return localize(spellOf(choosing).system.major ? "fields.targets" : "fields.onlookers");
}

/** Records what a newly channelled spell is, and carries out its first casting. */
export const shape = defineDicelessAction({
  id: "awakening.shape",
  followUp: true,
  wide: true,
  actor: asPlayerCharacter,
  choices: {
    item: required(referenceChoice()),
    draw: required(referenceChoice()),
    name: textChoice(),
    first: textChoice({ long: true }),
    lesser: textChoice({ long: true }),
    damage: wholeChoice({ half: true }),
    heal: wholeChoice({ half: true }),
    personal: toggleChoice(),
    targets: othersChoice({ label: targetsLabel }),
  },

  // Whatever has been typed on the spell's own sheet in the meantime is kept.
  suggest(choosing) {
    const { name, system } = spellOf(choosing);
    const { first, lesser, personal, damage, heal } = system;
    return { name, first, lesser, personal, damage, heal };
  },

  plan(shaping) {
    const { world, actor } = shaping;
    const { item, draw, name: typedName, targets, ...written } = shaping.choices;
    const spell = spellOf(shaping);
    const name = typedName || spell.name;
    const effect = { ...spell._source.system, ...written };
    const system = {
      ...effect,
      lasting: effect.lasting && !isInstant(effect),
      healed: healsCaster(actor, effect, targets) ? 1 : effect.healed,
    };

    const requests = spellRequests(actor, effect, targets);
    const dazzles = !effect.major && !isInstant(effect) && targets.length > 0;
    if (dazzles) requests.push(automaticRequest("awakening.dazzle", actor, { attribute: "iq", targets }));

    return {
      // It is made anew, not edited, so that undoing the whole card still takes it away.
      changes: [
        remove(spell),
        create("Item", actor, item, { ...spell.toObject(), name, system }),
        noteDraw(draw, [name, effect.first].filter(Boolean).join(": ")),
      ],
      requests,
      warnings: spellWarnings(actor, effect, targets),
      preview: {
        heading: { text: name, img: spell.img },
        tags: [spellKind(effect.major)],
        custom: laidOut(world, [effect.card]),
      },
    };
  },

  prompt: () => ({
    text: localize("actions.shape.prompt"),
    answers: [{ label: localize("actions.shape.name"), opensDialog: true }],
  }),

  cardContent: ({ choices: { name, first } }) => ({ ...actionWords("shape", { name }), quote: typedLines(first) }),
});
