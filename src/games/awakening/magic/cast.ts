import * as v from "valibot";
import {
  type ActionRequest,
  automaticRequest,
  type Choosing,
  type Chosen,
  defineConsequence,
  defineDicelessAction,
  type FieldOption,
  findOwnItem,
  itemChoice,
  oneOfChoice,
  ownItem,
  type Preview,
  refTo,
  request,
  required,
  set,
  targetsChoice,
  type World,
} from "../../../engine";
import { asCharacter, type Character, conditionWarnings, IQ, isNpc, type Spell } from "../characters";
import { currentChapter } from "../chronicle/chronicle";
import { allDraws, isFaceDown } from "../chronicle/draws";
import { takeTurn } from "../fighting/turns";
import { dcChoice, USUAL_DC } from "../rolling/choices";
import { usualModifier } from "../rolling/modifiers";
import { feedbackOffer, gradeOdds } from "../rolling/rolls";
import { type Stake, stakeOf, type StakeRules } from "../rolling/stakes";
import { localize, typedLines } from "../strings";
import { CARD_BACK, cardFace } from "../tarot/faces";
import { spellKind, type SpellOutcome, spellOutcome, spellWarnings } from "./spells";

const MANNERS = ["lesser", "delicate", "spectacular"] as const;
type Manner = (typeof MANNERS)[number];

function mannerOptions(): FieldOption[] {
  return MANNERS.map((value) => ({ value, label: localize(`manners.${value}`), hint: localize(`hints.${value}Cast`) }));
}

/** Text, "Known Spells": a Design costs 1 IQ and a Cantrip none. Text, "An Alternate Telling": a spectacle costs 2. */
function iqCost(manner: Manner, major: boolean): number {
  if (manner === "spectacular") return 2;
  return major ? 1 : 0;
}

/** While the card that a spell came from lies face down, the spell shows neither its picture nor its name. */
function publicFace(world: World, { name, img, system: { card, draw } }: Spell): { name: string; img: string } {
  const isHidden = allDraws(world).some((each) => each.id === draw && isFaceDown(each));
  if (!isHidden) return { name, img: img ?? "" };
  return { name: name === cardFace(world, card).name ? localize("actions.cast.unnamed") : name, img: CARD_BACK };
}

const choices = {
  item: required(itemChoice()),
  manner: oneOfChoice(MANNERS, { style: "buttons", options: mannerOptions }),
  dc: { ...dcChoice, when: (choosing: Choosing) => choosing.choices.manner !== "lesser" },
  targets: targetsChoice({ fromTokens: true }),
};
type Casting = Chosen<typeof choices>;

/** Text, "Known Spells": casts one again. */
export const cast = defineDicelessAction({
  id: "awakening.cast",
  wide: true,
  actor: asCharacter,
  choices,
  facts: { name: v.string(), img: v.string(), major: v.boolean(), form: v.string() },

  plan({ world, actor, choices }) {
    const spell = ownItem(actor, "awakeningSpell", choices.item);
    const { major, personal, first, lesser } = spell.system;
    const form = choices.manner === "spectacular" ? first : lesser;
    const turn = takeTurn(world, actor);

    const { changes, requests } = attemptOutcome(actor, spell, choices);
    if (personal) requests.push(focusRequest(actor));
    // Text, "Neonate Progression and Attributes": casting a Design earns XP, as a new spell does.
    if (major) changes.push(set(spell, "system.channelledIn", currentChapter(world)));

    return {
      facts: { ...publicFace(world, spell), major, form },
      cost: isNpc(actor) ? undefined : { path: IQ, amount: iqCost(choices.manner, major) },
      spends: turn.spends,
      warnings: [...conditionWarnings(actor), ...turn.warnings, ...spellWarnings(actor, spell.system, choices.targets)],
      preview: castPreview(actor, spell, choices, form),
      changes,
      requests,
    };
  },

  cardContent: ({ choices, facts: { name, img, major, form } }) => ({
    title: name,
    img,
    tags: [spellKind(major), localize(`manners.${choices.manner}`)],
    quote: typedLines(form),
  }),
});

/** The lesser form just works. Any other waits for an IQ roll. */
function attemptOutcome(caster: Character, spell: Spell, { manner, dc, targets }: Casting): SpellOutcome {
  if (manner === "lesser") return spellOutcome(caster, spell, targets);
  const stake = stakeOf("cast", caster, { targets, spell: spell.id });
  return { changes: [], requests: [automaticRequest("awakening.test", caster, { attribute: "iq", dc, stake })] };
}

/** Text, "Casting and Minor Arcana Spells": a personal effect takes a roll to keep focus. Its terms are our ruling. */
function focusRequest(caster: Character): ActionRequest {
  const terms = { attribute: "resourcefulness", dc: USUAL_DC, stake: stakeOf("focus", caster) };
  return request("awakening.test", caster, terms);
}

function castPreview(caster: Character, { name, img, system }: Spell, { manner, dc }: Casting, form: string): Preview {
  const isRolled = manner !== "lesser";
  const notes = form ? [form] : [];
  if (isRolled) notes.push(localize("actions.cast.risk"));
  if (system.personal) notes.push(localize("actions.cast.focus"));
  return {
    heading: { text: name, img },
    tags: [spellKind(system.major)],
    odds: isRolled && dc ? gradeOdds(usualModifier(caster, "iq"), dc) : [],
    notes,
  };
}

const takeEffect = defineConsequence((world, caster: Character, stake: Stake) => {
  const spell = findOwnItem(caster, "awakeningSpell", stake.spell);
  const targets = stake.targets.filter((uuid) => world.find(uuid));
  return spell ? spellOutcome(caster, spell, targets) : {};
});

export const castStakes: StakeRules = {
  won: (stake) => ({ changes: [takeEffect(refTo<Character>(stake.actor), stake)] }),
  lostOffer: ({ actor }) => feedbackOffer(actor, localize("actions.cast.lostOffer")),
};
