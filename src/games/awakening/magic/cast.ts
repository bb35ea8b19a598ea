import * as v from "valibot";
import {
  type ActionRequest,
  adjust,
  automaticRequest,
  basis,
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
import {
  asCharacter,
  type Character,
  findCharacter,
  grappleWarnings,
  IQ,
  isNpc,
  pickedCharacters,
  type Spell,
} from "../characters";
import { CHAPTER, currentChapter, hasChapterEnded } from "../chronicle/chronicle";
import { broughtRows } from "../conditions/rows";
import { takeTurn } from "../fighting/turns";
import { dcChoice, USUAL_DC } from "../rolling/choices";
import { scoresRead, usualModifier } from "../rolling/modifiers";
import { feedbackOffer, gradeOdds } from "../rolling/rolls";
import { type Stake, stakeNow, type StakeRules } from "../rolling/stakes";
import { localize, told, typedLines } from "../strings";
import { laidOut } from "../tarot/faces";
import { publicFace } from "./face";
import { keepsUp, markRequests, spellConditions } from "./marks";
import {
  isInstant,
  lesserForm,
  looseHarm,
  spellKind,
  type SpellOutcome,
  spellWarnings,
  type Spellwork,
  touch,
  usesSelfHeal,
} from "./spells";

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

const choices = {
  item: required(itemChoice()),
  manner: oneOfChoice(MANNERS, { style: "buttons", options: mannerOptions }),
  dc: { ...dcChoice, when: (choosing: Choosing) => choosing.choices.manner !== "lesser" },
  targets: targetsChoice({ fromTokens: true }),
};
type Casting = Chosen<typeof choices>;

function isFull({ manner }: Casting): boolean {
  return manner === "spectacular";
}

function spellwork(world: World, caster: Character, spell: Spell, targets: string[], atFull: boolean): Spellwork {
  const conditions = spellConditions(world, caster, spell, { isFull: atFull });
  return { world, caster, targets, conditions, effect: atFull ? spell.system : lesserForm(spell.system) };
}

/** Text, "Known Spells": casts one again. */
export const cast = defineDicelessAction({
  id: "awakening.cast",
  wide: true,
  actor: asCharacter,
  choices,
  facts: {
    name: v.string(),
    img: v.string(),
    major: v.boolean(),
    form: v.string(),
    chapter: v.optional(v.number()),
    lesserDamage: v.optional(v.number(), 0),
  },

  fixedFacts({ world, actor, choices }) {
    const spell = ownItem(actor, "awakeningSpell", choices.item);
    const { major, first, lesser } = spell.system;
    return {
      ...publicFace(world, spell),
      major,
      form: isFull(choices) ? first : lesser,
      chapter: currentChapter(world),
      lesserDamage: lesserForm(spell.system).damage,
    };
  },

  plan({ world, actor, choices, facts: { major, form, chapter = currentChapter(world) } }) {
    const spell = ownItem(actor, "awakeningSpell", choices.item);
    const work = spellwork(world, actor, spell, choices.targets, isFull(choices));
    const [victim] = work.effect.damage > 0 ? pickedCharacters(world, choices.targets) : [];
    const turn = takeTurn(world, actor, victim);
    const { changes, requests } = attemptOutcome(spell, work, choices, chapter);
    // Text, "Neonate Progression and Attributes": casting a Design earns XP, as a new spell does.
    if (major) changes.push(set(spell, "system.channelledIn", chapter));

    return {
      cost: isNpc(actor) ? undefined : { path: IQ, amount: iqCost(choices.manner, major) },
      spends: turn.spends,
      warnings: [...grappleWarnings(actor), ...turn.warnings, ...spellWarnings(work)],
      builtOn: [CHAPTER, ...(willLast(spell, work) ? [basis(spell, "system.lasting")] : [])],
      scores: choices.manner === "lesser" ? [] : scoresRead(actor, "iq", "casting"),
      preview: castPreview(spell, work, choices, form),
      changes,
      requests,
    };
  },

  cardContent: ({ actor, choices, facts: { name, img, major, form, lesserDamage } }) => ({
    title: name,
    img,
    tags: [spellKind(major), localize(`manners.${choices.manner}`)],
    quote: typedLines(form),
    // Any other manner waits for its roll.
    ...(choices.manner === "lesser" && {
      harm: looseHarm(choices.targets, lesserDamage),
      ...told("cast", "cast", { name: actor.name, spell: name }),
    }),
  }),
});

/** The lesser form just works. Any other waits for an IQ roll. */
function attemptOutcome(spell: Spell, work: Spellwork, casting: Casting, chapter: number): SpellOutcome {
  if (casting.manner === "lesser") return spellOutcome(spell, work, chapter);
  const {
    world,
    caster,
    effect: { damage },
  } = work;
  const { dc, targets } = casting;
  const stake = stakeNow(world, "cast", caster, { targets, spell: spell.id, isFull: isFull(casting), chapter, damage });
  return { changes: [], requests: [automaticRequest("awakening.test", caster, { attribute: "iq", dc, stake })] };
}

function willLast({ system }: Spell, { effect, conditions }: Spellwork): boolean {
  return (system.major && !isInstant(effect)) || keepsUp(conditions);
}

/** What a Known Spell does when it works. If that is settled only after its Chapter, nothing of it lingers. */
function spellOutcome(spell: Spell, work: Spellwork, chapter: number): SpellOutcome {
  const { changes, requests } = touch(work);
  if (hasChapterEnded(work.world, chapter)) return { changes, requests };
  if (willLast(spell, work)) changes.push(set(spell, "system.lasting", true));
  if (usesSelfHeal(work)) changes.push(adjust(spell, "system.healed", 1));
  if (spell.system.personal) requests.push(focusRequest(spell, work));
  return { changes, requests: [...requests, ...markRequests(work)] };
}

/** Text, "Casting and Minor Arcana Spells": a personal effect takes a roll to keep focus. Its terms are our ruling. */
function focusRequest(spell: Spell, work: Spellwork): ActionRequest {
  const { world, caster } = work;
  const stake = stakeNow(world, "focus", caster, { spell: willLast(spell, work) ? spell.id : "" });
  const terms = { attribute: "resourcefulness", dc: USUAL_DC, stake };
  return request("awakening.test", caster, terms);
}

/** For a spell that has only one of its forms written. */
function otherForm({ first, lesser }: Spell["system"]): string {
  return first ? localize("sheet.first", { first }) : lesser && localize("sheet.lesser", { lesser });
}

function castPreview(
  { name, img, system }: Spell,
  { world, caster, effect, conditions }: Spellwork,
  { manner, dc }: Casting,
  form: string,
): Preview {
  const isRolled = manner !== "lesser";
  const amounts = (["damage", "heal"] as const).filter((key) => effect[key] > 0);
  const notes = [form || otherForm(system), world.plainText(system.description)].filter(Boolean);
  const isBlank = notes.length === 0;
  if (isBlank) notes.push(localize("actions.cast.blank"));
  if (isRolled) notes.push(localize("actions.cast.risk"));
  if (system.personal) notes.push(localize("actions.cast.focus"));
  return {
    heading: { text: name, img },
    tags: [spellKind(system.major)],
    rows: [
      ...amounts.map((key) => ({ label: localize(`fields.${key}`), text: String(effect[key]) })),
      ...broughtRows(conditions),
    ],
    odds: isRolled && dc ? gradeOdds(usualModifier(caster, "iq", "casting"), dc) : [],
    notes,
    ...(isBlank && { custom: laidOut(world, [system.card]) }),
  };
}

const takeEffect = defineConsequence((world, caster: Character, stake: Stake) => {
  const spell = findOwnItem(caster, "awakeningSpell", stake.spell);
  const targets = stake.targets.filter((uuid) => world.find(uuid));
  return spell ? spellOutcome(spell, spellwork(world, caster, spell, targets, stake.isFull), stake.chapter) : {};
});

export const castStakes: StakeRules = {
  won: (stake) => ({ changes: [takeEffect(refTo<Character>(stake.actor), stake)] }),
  lapses(world, { actor, spell }) {
    const caster = findCharacter(world, actor);
    return caster && findOwnItem(caster, "awakeningSpell", spell) ? undefined : localize("lapses.spellGone");
  },
  deed(world, stake, name, isWon) {
    const caster = findCharacter(world, stake.actor);
    const known = caster && findOwnItem(caster, "awakeningSpell", stake.spell);
    const spell = known ? publicFace(world, known).name : localize("actions.cast.unnamed");
    return isWon
      ? told("cast", stake.isFull ? "spectacle" : "cast", { name, spell })
      : told("lost", "slipped", { name, spell });
  },
  lostOffer: ({ actor }) => feedbackOffer(actor, localize("actions.cast.lostOffer")),
};

/** It names its spell only if that lasts, and so can be ended first. */
export const focusStakes: StakeRules = {
  lapses(world, { actor, spell }) {
    const caster = findCharacter(world, actor);
    const isOver = spell && caster && !findOwnItem(caster, "awakeningSpell", spell)?.system.lasting;
    return isOver ? localize("lapses.spellGone") : undefined;
  },
};
