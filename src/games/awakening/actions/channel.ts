// Channeling the Mystic: first the card, and then, on the same chat card, what it does.
import * as v from "valibot";
import { certain, defineAction } from "../../../core/actions/action";
import { countChoice, lineChoice, targetsChoice, tickChoice } from "../../../core/actions/choices";
import { lastPlace, ownItem } from "../../../core/items";
import { create, remove, splitUuid } from "../../../core/ledger/change";
import { publicName } from "../../../core/public-face";
import { BACK, cardChoice, cardView, laidOut } from "../cards";
import { asPlayerCharacter, conditionWarnings, IQ, othersField, othersTargeted, picked } from "../characters";
import { currentChapter, noteDraw } from "../chronicle";
import { setUp } from "../deck";
import { isMajor, isReversed } from "../rules/tarot";
import { takeTurn } from "../turns";
import { proseChoice, proseField, say, textField, toggleField, warnIf, wholeField } from "../words";
import { attemptDraw, cardField, drawFacts, tellDraw, unseenCards } from "./drawing";
import { ask, next } from "./requests";
import { asQuote, told } from "./shared";
import { healsCaster, spellRequests, spellWarnings } from "./spellwork";

export function spellKind(major: boolean): string {
  return say(major ? "design" : "cantrip");
}

export const channel = defineAction({
  id: "awakening.channel",
  needsGm: true,
  setUp,
  choices: { name: lineChoice, secret: tickChoice, card: cardChoice },
  facts: drawFacts,
  subject: asPlayerCharacter,
  form: () => [textField("name", { placeholder: say("hints.spellName") }), cardField(), toggleField("secret")],
  prepare(caster, { name, secret, card: entered }, earlier) {
    const { spends, warnings } = takeTurn(caster);
    const possible = entered ? [entered] : unseenCards();
    const chance = possible.filter(isMajor).length / Math.max(1, possible.length);
    const title = say("actions.channel.name");
    const attempt = attemptDraw(
      {
        label: say("drawnBy", { title, name: publicName(caster) }),
        entered: [entered],
        secret,
        forecast: {
          heading: { text: title, img: BACK },
          odds: [
            { label: say("actions.channel.major"), chance, tone: "good" },
            { label: say("actions.channel.minor"), chance: 1 - chance, tone: "plain" },
          ],
          notes: [say("actions.channel.note")],
          warnings: [...conditionWarnings(caster), ...warnings],
        },
        outcome([card = ""], draw) {
          const face = cardView(card);
          const system = { card, draw, major: isMajor(card), lasting: isMajor(card), channelledIn: currentChapter() };
          const sort = lastPlace(caster);
          const spell = create("Item", caster, {
            name: name || face.name,
            type: "awakeningSpell",
            img: face.img,
            system,
            sort,
          });
          return {
            changes: [spell, ...(name ? [noteDraw(draw, name)] : [])],
            requests: [ask("shape", caster, { item: splitUuid(spell.doc).id, draw })],
          };
        },
      },
      earlier,
    );
    return { ...attempt, cost: { path: IQ, amount: 1 }, spends };
  },
  tell({ choices, facts }) {
    const [card = ""] = facts.cards;
    return {
      ...tellDraw(say("actions.channel.name"), facts),
      tags: choices.name ? [choices.name] : [],
      result: { text: spellKind(isMajor(card)), tone: "good" },
      lines: [
        say(isMajor(card) ? "actions.channel.lasts" : "actions.channel.fleeting"),
        ...warnIf(isReversed(card), "wild"),
      ],
      offers: [],
    };
  },
});

/** Records what the new spell is, and carries out its first casting. */
export const shape = defineAction({
  id: "awakening.shape",
  followUp: true,
  wide: true,
  choices: {
    item: v.string(),
    draw: v.string(),
    name: lineChoice,
    first: proseChoice,
    lesser: proseChoice,
    personal: tickChoice,
    damage: countChoice,
    heal: countChoice,
    targets: targetsChoice,
  },
  facts: {},
  subject: asPlayerCharacter,
  suggest(caster, { item }) {
    // Whatever has been typed on the spell's own sheet in the meantime is kept.
    const { name, system } = ownItem(caster, "awakeningSpell", String(item));
    const { first, lesser, personal, damage, heal } = system;
    return { name, first, lesser, personal, damage, heal, targets: othersTargeted(caster) };
  },
  form: (caster, { item, targets }) => [
    textField("name"),
    proseField("first"),
    proseField("lesser"),
    wholeField("damage", { half: true }),
    wholeField("heal", { half: true }),
    toggleField("personal"),
    othersField(caster, targets, {
      label: say(ownItem(caster, "awakeningSpell", item).system.major ? "fields.targets" : "fields.onlookers"),
    }),
  ],
  prepare(caster, { item, draw, name, targets, ...written }) {
    const spell = ownItem(caster, "awakeningSpell", item);
    const people = picked(targets);
    const system = { ...spell.system.toObject(), ...written };
    const { major, damage, heal, card, first } = system;
    const isPlain = damage + heal === 0;
    const source = {
      ...spell.toObject(),
      name: name || spell.name,
      system: {
        ...system,
        lasting: system.lasting && isPlain,
        healed: healsCaster(caster, system, people) ? 1 : system.healed,
      },
    };
    // It is made anew, not edited, so that undoing the whole card still takes it away.
    const changes = [
      remove(spell),
      create("Item", caster, source, item),
      noteDraw(draw, [source.name, first].filter(Boolean).join(": ")),
    ];
    const requests = spellRequests(caster, system, people);
    if (!major && isPlain && people.length > 0) requests.push(next("dazzle", caster, { attribute: "iq", targets }));
    const heading = { text: source.name, img: spell.img };
    const warnings = spellWarnings(caster, system, people);
    return certain({}, { changes, requests }, { heading, tags: [spellKind(major)], custom: laidOut([card]), warnings });
  },
  prompt: () => ({ text: say("actions.shape.prompt"), answers: [{ label: say("actions.shape.name"), ask: true }] }),
  tell: ({ choices }) => ({ ...told("shape", { name: choices.name }), quote: asQuote(choices.first) }),
});
