import * as v from "valibot";
import { passes, PERCENTILE_GRADES } from "../../../dice";
import {
  activeCombatant,
  actorsChoice,
  type Change,
  type Choosing,
  type Chosen,
  defineAction,
  findOwnItem,
  isSame,
  itemChoice,
  type Parsed,
  readList,
  referencesChoice,
  replaceListed,
  required,
  setListed,
  type Situation,
  type Snapshot,
  textChoice,
  toggleChoice,
  wholeChoice,
} from "../../../engine";
import { asCharacter, type Character, pickedCharacters, type Spell, type Talisman, targetTags } from "../characters";
import { conditionWarnings } from "../conditions/helpless";
import { judgeTest, modifierChoice, testDice } from "../skills/rolling";
import { buildIn, buildTags, DIALS, Favourite } from "../spells/build";
import { buildChoices } from "../spells/builder";
import { costsOf } from "../spells/costs";
import { detailChoices, detailLine, DETAILS } from "../spells/details";
import { whatItDoes } from "../spells/held";
import { hasBlastAndPain } from "../spells/kinds";
import {
  billsOf,
  blendPlan,
  CastingPlan,
  designsIn,
  isItemPayer,
  isSecretPlan,
  isShared,
  planName,
  talismanPlan,
} from "../spells/plan";
import { localize, refuse } from "../strings";
import { aimWarnings, blendNotes, castingPreview, castingWarnings, costPreview } from "./previews";
import { askNextPartner } from "./sharing";
import {
  castingContent,
  castingFacts,
  castingFactsFor,
  castingOutcome,
  castingScores,
  castingSpends,
} from "./sorcery-test";
import {
  blendedDesigns,
  blendedSpells,
  type Blending,
  blendOptions,
  checkPartners,
  hasPartners,
  isTalisman,
  spellOrTalisman,
} from "./sources";

const MAX_BLEND = 10;
const MAX_SHARE = 99;

const choices = {
  item: required(itemChoice()),
  /** Text, "Spell List and Casting Magic": with time and quiet, outside a fight, there is no test. */
  calm: toggleChoice({
    default: true,
    half: true,
    suggest: ({ world, actor }: Choosing<Character>) => !activeCombatant(world, actor),
  }),
  modifier: { ...modifierChoice, when: ({ choices: { calm } }: Choosing) => !calm },
  ...buildChoices(blendedDesigns),
  ...detailChoices(blendedDesigns),
  /** Whom it is aimed at, since `targets` is a dial. A GM overrules that on the step where it goes off. */
  at: actorsChoice({ fromTokens: true }),
  blend: referencesChoice({ max: MAX_BLEND, options: blendOptions }),
  /** Points that the lead takes over from their partners or, if negative, passes to one. */
  share: wholeChoice({ min: -MAX_SHARE, max: MAX_SHARE, when: hasPartners }),
  painWounds: toggleChoice({ when: (blending: Blending) => hasBlastAndPain(blendedDesigns(blending)) }),
  /** A name under which to keep this build. */
  favourite: textChoice({ max: 40, half: true }),
};
const facts = { ...castingFacts, plan: CastingPlan, img: v.string(), about: v.string(), look: v.string() };
type Casting = Situation<Character, Chosen<typeof choices>>;
type CastSnapshot = Snapshot<Parsed<typeof facts>, Character>;

/** Casts a spell, a blend that it leads, or what a magic item holds. */
export const cast = defineAction({
  id: "openquest.cast",
  secretRequests: true,
  wide: true,
  actor: asCharacter,
  choices,
  facts,
  verdicts: PERCENTILE_GRADES,

  form({ actor, choices: { item } }) {
    if (isTalisman(spellOrTalisman(actor, item))) return [...DETAILS, "at"];
    return [
      ...DIALS,
      "against",
      "favourite",
      "extra",
      ...DETAILS,
      "calm",
      "modifier",
      "at",
      "blend",
      "painWounds",
      "share",
    ];
  },

  snapshot(casting) {
    const { world, actor, choices } = casting;
    const source = spellOrTalisman(actor, choices.item);
    // This refuses anyone who has gone, or is of another game.
    pickedCharacters(world, choices.at);
    return isTalisman(source) ? talismanSnapshot(casting, source) : spellSnapshot(casting, source);
  },

  preview({ world, actor, choices, facts: { plan, img, test } }) {
    const heading = { text: planName(plan), img };
    const charge = findOwnItem(actor, "openquestTalisman", choices.item)?.system.charge;
    const notes = [...whatItDoes(world, spellOrTalisman(actor, choices.item)), ...blendNotes(plan)];
    if (charge) return { heading, notes, ...costPreview(world, plan, charge.max, charge.value) };
    const parts = castingPreview(world, actor, plan, choices.calm ? undefined : test);
    return { heading, ...parts, notes: [...notes, ...parts.notes] };
  },

  dice: (attempt) => (isTestedNow(attempt.facts.plan, attempt.choices.calm) ? testDice(attempt) : undefined),
  judge: judgeTest,

  resolve(step) {
    const { actor, choices, verdict } = step;
    const { plan } = step.facts;
    if (!isShared(plan)) return castingOutcome(step, plan);
    const partners = [...billsOf(plan).keys()].filter((uuid) => uuid !== actor.uuid);
    // Its test is still to come, so a GM who calls this row a critical only lets it go on.
    return { changes: passes(verdict) ? [askNextPartner(actor, plan, choices.calm, partners)] : [] };
  },

  cardContent(step) {
    const { plan, img, about, look } = step.facts;
    const shared = localize(passes(step.verdict) ? "actions.cast.shared" : "actions.cast.failure");
    const outcome = isShared(plan) ? { lines: [shared] } : castingContent(step, plan);
    return {
      ...outcome,
      lines: [...plan.parts.flatMap(detailLine), ...outcome.lines],
      title: planName(plan),
      img,
      tags: [...buildTags(designsIn(plan), plan.build), ...targetTags(step.world, plan.at)],
      about,
      quote: look && passes(step.verdict) ? [look] : undefined,
    };
  },
});

/** Our ruling: an item casts with no test. A shared casting has its test once every partner has agreed. */
function isTestedNow(plan: CastingPlan, calm: boolean): boolean {
  return !calm && !isShared(plan) && !plan.parts.some(({ payer }) => isItemPayer(payer));
}

function spellSnapshot(casting: Casting, spell: Spell): CastSnapshot {
  const { world, actor, choices } = casting;
  checkPartners(casting);
  const build = buildIn(choices);
  const plan = blendPlan(costsOf(world), blendedSpells(casting), build, choices);
  const spends = isShared(plan) ? [] : castingSpends(world, actor, plan, !choices.calm);
  if (choices.favourite) spends.push(...saveFavourite(spell, { name: choices.favourite, build }));
  return {
    facts: {
      ...castingFactsFor(world, actor, plan),
      plan,
      img: spell.img ?? "",
      about: spell.uuid,
      look: spell.system.look,
    },
    spends,
    scores: castingScores(actor, plan, isTestedNow(plan, choices.calm)),
    secret: isSecretPlan(world, actor, plan),
    warnings: castingWarnings(world, actor, plan),
  };
}

function talismanSnapshot({ world, user, actor, choices }: Casting, talisman: Talisman): CastSnapshot {
  const { name, img, uuid, system } = talisman;
  const { value: has, max: cost } = system.charge;
  if (!system.known && !user.isGM) refuse("unknownItem", { name });
  if (has < cost) refuse("uncharged", { name, has, cost });
  const plan = talismanPlan(talisman, choices.at, choices);
  return {
    facts: { ...castingFactsFor(world, actor, plan), plan, img: img ?? "", about: uuid, look: "" },
    spends: castingSpends(world, actor, plan, false),
    secret: actor.system.secret,
    warnings: [...conditionWarnings(world, actor), ...aimWarnings(world, plan)],
  };
}

/** It replaces any of the same name. */
function saveFavourite(spell: Spell, favourite: Favourite): Change[] {
  const namesakes = readList(Favourite, spell.system.favourites).filter(({ name }) => name === favourite.name);
  if (namesakes.some((each) => isSame(each, favourite))) return [];
  const [[old, ...twins], path] = [namesakes, "system.favourites"] as const;
  if (!old) return [setListed(spell, path, favourite, true)];
  return [replaceListed(spell, path, old, favourite), ...twins.map((each) => setListed(spell, path, each, false))];
}
