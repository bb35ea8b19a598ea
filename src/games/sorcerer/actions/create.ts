// New demons, and new sorcerers with their first demon.
import * as v from "valibot";
import { defineAction, nobody, type Parsed } from "../../../core/actions/action";
import { lineChoice, tickChoice, wholeChoice } from "../../../core/actions/choices";
import { makeCharacter } from "../../../core/actions/creation";
import { isItem } from "../../../core/items";
import { create as createDocument, type Data } from "../../../core/ledger/change";
import { loadDocument } from "../../../core/lookup";
import { refuse } from "../../../core/refusal";
import { copyOf } from "../../../core/sheets/drop";
import { MAX_DICE } from "../../../dice/formula";
import { margin } from "../../../dice/victories";
import { asSorcerer } from "../characters";
import { marginResult, VictoryRoll } from "../roll";
import {
  ABILITIES,
  DEFAULT_ABILITY,
  DEMON_TYPES,
  type DemonScores,
  type Effect,
  ORIGINS,
  quickScores,
} from "../rules/demons";
import { SCORES, startingHumanity } from "../rules/sorcerers";
import { dieSize } from "../setting";
import { say, term } from "../words";
import { drawPools, poolView } from "./bout";
import { count } from "./choices";

function dice(usual: number): v.GenericSchema<number | undefined, number> {
  return v.optional(wholeChoice(1, MAX_DICE), usual);
}

const effects = v.optional(v.array(v.picklist(ABILITIES)), []);

export const demonChoices = {
  demonName: lineChoice,
  type: v.optional(v.picklist(DEMON_TYPES), "passing"),
  origin: v.optional(v.picklist(ORIGINS), "demon"),
  demonTelltale: lineChoice,
  desire: lineChoice,
  need: lineChoice,
  abilities: effects,
  conferred: effects,
  quick: v.optional(v.boolean(), true),
  demonStamina: dice(3),
  demonWill: dice(4),
  demonLore: dice(3),
  power: dice(4),
};
type DemonChoices = Parsed<typeof demonChoices>;

export const sorcererChoices = {
  name: lineChoice,
  stamina: dice(3),
  will: dice(4),
  lore: dice(3),
  ...v.entriesFromList(["staminaIs", "willIs", "loreIs", "coverIs", "priceIs", "telltale", "kicker"], lineChoice),
  coverFrom: v.optional(v.picklist(["will", "stamina"]), "will"),
  bindWith: v.optional(v.picklist(SCORES), "will"),
  naive: tickChoice,
  traded: count,
  capped: tickChoice,
};

/** Its abilities, with the one that its type comes with, and its scores. */
export function built(c: DemonChoices): { effects: Effect[]; scores: DemonScores } {
  const all = [...new Set([DEFAULT_ABILITY[c.type], ...c.abilities])];
  const typed = { stamina: c.demonStamina, will: c.demonWill, lore: c.demonLore, power: c.power };
  return { effects: all, scores: c.quick ? quickScores(all.length) : typed };
}

export async function packAbility(effect: string): Promise<Item.OfType<"sorcererAbility">> {
  const item = await loadDocument(`Compendium.sorceries.sorcerer-abilities.Item.${effect.padEnd(16, "0")}`);
  return isItem(item, "sorcererAbility") ? item : refuse("refusals.linkGone");
}

async function demonSource(c: DemonChoices): Promise<Data & { name: string; system: Data }> {
  const { effects: all, scores } = built(c);
  const items = all.map(async (effect) =>
    copyOf(await packAbility(effect), { conferred: c.conferred.includes(effect) }),
  );
  const { type, origin, desire, need, demonTelltale: telltale } = c;
  return {
    name: c.demonName || term("demon"),
    type: "sorcererDemon",
    system: { ...scores, type, origin, desire, need, telltale },
    items: await Promise.all(items),
  };
}

/** The GM plays a demon. Players can name it, and see its face. */
const KNOWN = { default: 1 };

/** A player's demon is one that they describe in order to Contact it, so it starts out of reach. */
export const createDemon = defineAction({
  id: "sorcerer.createDemon",
  choices: { ...demonChoices, known: v.optional(v.boolean(), true) },
  facts: { name: v.string() },
  subject: nobody,
  async prepare(_none, c) {
    const { system, ...source } = await demonSource(c);
    const presence = c.known && c.origin !== "immanent" ? "beyond" : "present";
    const made = createDocument("Actor", null, {
      ...source,
      system: { ...system, presence },
      ownership: c.known ? KNOWN : {},
    });
    return { facts: { name: source.name }, secret: true, judge: () => "made", resolve: () => ({ changes: [made] }) };
  },
  tell: ({ facts }) => ({ title: facts.name, lines: [say("actions.createDemon.result")] }),
});

/** One throw holds four pools: the Binding against the demon's Will, then Humanity against its Power. */
export const create = defineAction({
  id: "sorcerer.create",
  choices: { ...sorcererChoices, ...demonChoices },
  facts: { name: v.string(), demon: v.string(), counts: v.array(v.number()), sides: v.number() },
  verdicts: "signed",
  subject: (actor) => actor && asSorcerer(actor),
  async prepare(actor, c, earlier) {
    const { stamina, will, lore, staminaIs, willIs, loreIs, coverIs, priceIs, telltale, kicker, naive } = c;
    const demon = await demonSource(c);
    const { scores } = built(c);
    const name = c.name || actor?.name || term("sorcerer");
    const start = startingHumanity(stamina, will, c.traded);
    const counts = [c[c.bindWith], scores.will, Math.max(1, start), scores.power];
    const sides = earlier?.sides ?? dieSize();
    return {
      facts: { name, demon: demon.name, counts, sides },
      roll: VictoryRoll.of(counts, sides, true),
      judge: ([own = [], its = []]) => margin(own, its),
      resolve(binding: number, [, , soul = [], power = []], _audience, user) {
        const humanity = Math.max(0, start - Number(margin(soul, power) < 0));
        const words = { staminaIs, willIs, loreIs, coverIs, priceIs, telltale, kicker };
        const system = {
          stamina,
          will,
          lore,
          humanity,
          cover: c[c.coverFrom],
          cap: c.capped ? start : 0,
          naive,
          ...words,
        };
        const own = makeCharacter(user, actor, { name, type: "sorcererSorcerer", system });
        const master = own[0].doc;
        const bound = { ...demon, system: { ...demon.system, master, binding, contacts: [master] }, ownership: KNOWN };
        return { changes: [...own, createDocument("Actor", null, bound)] };
      },
    };
  },
  tell({ choices, facts: { name, demon, counts, sides }, verdict, faces }) {
    const labels = [choices.bindWith, "will", "humanity", "power"];
    const pools = labels.map((label, index) => {
      const secret = index % 2 === 1;
      const side = {
        name: secret ? demon : name,
        terms: [[label, counts[index] ?? 0] satisfies [string, number]],
        secret,
      };
      const isMarked = game.user.isGM || index > 1;
      return poolView(side, faces[index] ?? [], isMarked ? faces[secret ? index - 1 : index + 1] : undefined, sides);
    });
    const isLost = margin(faces[2] ?? [], faces[3] ?? []) < 0;
    const strength =
      verdict === 0 ? say("results.even") : marginResult(verdict, false, verdict > 0 ? name : demon).text;
    return {
      title: say("actions.create.title", { name, demon }),
      dice: [],
      custom: drawPools(pools),
      rows: game.user.isGM ? [{ label: term("binding"), text: strength }] : [],
      lines: [
        say("stakes.bind.win", { name, target: demon }),
        say(`stakes.check.${isLost ? "lose" : "win"}`, { name }),
      ],
    };
  },
});
