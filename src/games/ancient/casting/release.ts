import {
  adjust,
  basis,
  carriedRows,
  type Choosing,
  defineAction,
  type Guarded,
  isNamedBy,
  itemChoice,
  itemFacts,
  only,
  targetsChoice,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import { asCharacter, type Character, isAnyInView, pickedCharacters, type Spell, WILLPOWER } from "../characters";
import { essenceKey, scoresAt } from "../pools/scores";
import { aspectChoices } from "../spells/aspect-choices";
import { AspectRow, boughtRows, hasEffect } from "../spells/aspects";
import { carriedBySpell } from "../spells/carried";
import { schoolOf } from "../spells/schools";
import { vacate } from "../spells/slots";
import { ownSpell, spellBeingChosen, spellsOf } from "../spells/spells";
import { timeText } from "../spells/time";
import { wardWarnings } from "../spells/wards";
import { localize, refuse, warnIf } from "../strings";
import {
  affectTargets,
  corpseWarnings,
  damageChart,
  effectOffers,
  scopeWarnings,
  type SpellAsReleased,
  targetsBought,
} from "./effects";
import { hasIntent, intendedChoices } from "./intent";
import {
  linkChoice,
  particularChanges,
  particularChoices,
  particularFields,
  particularLines,
  settleParticulars,
} from "./particulars";
import {
  isPotion,
  lasts,
  minutesToRun,
  priceRows,
  RELEASE_FACTS,
  type Released,
  spellChanges,
  termsOfCasting,
  termsOfDrinking,
  willpowerGained,
} from "./release-terms";
import {
  aspectFields,
  makeRoom,
  menuFor,
  namesAnAspect,
  nothingSpent,
  rowsWanted,
  successesLeft,
  usualSpread,
} from "./spending";

const choices = {
  ...aspectChoices,
  ...particularChoices,
  item: itemChoice(),
  link: linkChoice,
  targets: targetsChoice({ fromTokens: true, label: "fields.aimedAt" }),
};

/** Spends a spell's successes and lets it go, or uses a potion. */
export const release = defineAction({
  id: "ancient.release",
  actor: asCharacter,
  choices,
  wide: true,
  facts: RELEASE_FACTS,
  suggest(choosing) {
    const spell = spellBeingChosen(choosing);
    if (isPotion(spell)) return { item: spell.id };
    const withSpread = !namesAnAspect(choosing.choices);
    const usual = withSpread && !hasIntent(spell) ? usualSpread(spell) : nothingSpent(menuFor(spell));
    return {
      ...usual,
      ...(hasIntent(spell) && intendedChoices(choosing.world, spell, { withSpread })),
      item: spell.id,
    };
  },
  revise(choosing, changed) {
    const spell = spellInDialog(choosing);
    return spell ? makeRoom(spell, choosing.choices, changed) : {};
  },
  form(choosing) {
    const spell = spellInDialog(choosing);
    const aspects = spell && !isPotion(spell) ? aspectFields(menuFor(spell), choosing.choices) : [];
    const rows = spell && (isPotion(spell) ? spell.system.rows : rowsWanted(menuFor(spell), choosing.choices));
    const isBrewed = spell && !isPotion(spell) && hasEffect(rows ?? [], "potion");
    return [
      ...aspects,
      spell?.system.link === true && "link",
      "targets",
      ...particularFields(isBrewed ? [] : (rows ?? [])),
    ];
  },
  snapshot(situation) {
    const { world, actor, choices } = situation;
    const spell = ownSpell(world, actor, choices.item);
    const { state, ability, successes, resist, daily, circle, link, noticed } = spell.system;
    if (state === "running") refuse("released");
    const terms = isPotion(spell) ? termsOfDrinking(spell) : termsOfCasting(world, spell, choices);
    if (terms.manner === "bottled" && !lasts(terms)) refuse("noShelfLife");

    const overreach = [
      ...scopeWarnings(circle, terms.rows, pickedCharacters(world, choices.targets)),
      ...warnIf(link && choices.link === "none", "noLink"),
      ...warnIf(!isPotion(spell) && circle > (schoolOf(spell)?.system.circle ?? 0), "notUpgraded"),
    ];
    const isIdle = terms.manner !== "bottled" && choices.targets.length === 0;
    const settled = terms.manner === "bottled" ? {} : settleParticulars(situation, terms.rows, circle);
    const limit = circle > 0 ? {} : { limit: targetsBought(terms.rows) };
    return {
      facts: {
        ...itemFacts(spell),
        ...terms,
        ...limit,
        ...settled,
        carried: carriedBySpell(spell),
        ability,
        successes,
        resist,
        daily,
        began: world.time,
      },
      scores: scoresAt(actor, `abilities.${ability}`, hasEffect(terms.rows, "damage") && essenceKey(actor)),
      spends: [
        adjust(actor, WILLPOWER, Math.min(0, willpowerGained(terms))),
        adjust(actor, "system.pledged", isPotion(spell) ? 0 : terms.committed),
        ...vacate(actor, spell),
      ],
      builtOn: [basis(spell), ...(settled.usurped ? [{ doc: choices.usurped, path: "system.state" }] : [])],
      warnings: [
        ...overreach.map((warning) => only(thoseWhoKnow(actor), warning)),
        ...warnIf(isIdle && hasEffect(terms.rows, "ward"), "wardsNobody"),
        ...warnIf(isIdle && hasEffect(terms.rows, "luck"), "luckOfNobody"),
        ...wardWarnings(world, spell, choices.targets),
        ...corpseWarnings(world, terms.rows, choices.targets),
        ...noticeWarnings(world, noticed),
      ],
    };
  },
  preview({ world, actor, choices, facts }) {
    const spell = ownSpell(world, actor, choices.item);
    const minutes = minutesToRun(world, spell, facts);
    return {
      heading: { text: facts.name, img: facts.img },
      tags: [minutes ? timeText(minutes) : localize("time.instant")],
      chart: damageChart(actor, facts),
      rows: [
        ...boughtRows(facts.rows),
        ...(isPotion(spell) ? [] : priceRows(successesLeft(spell, choices), facts)),
        ...carriedRows("ancient", facts.carried),
      ],
      notes: [
        ...particularLines(actor, choices, facts),
        localize(`scopes.${spell.system.circle}`),
        localize(`resisters.${facts.resist}`),
      ],
    };
  },
  judge: () => "released",
  resolve({ actor, choices, facts, audience }) {
    const { targets, luck } = choices;
    const isPrivate = audience.whisper.length > 0;
    const ownChanges = [
      adjust(actor, WILLPOWER, Math.max(0, willpowerGained(facts))),
      ...spellChanges(facts, { targets, luck, shown: isPrivate ? "private" : "public" }),
    ];
    if (facts.manner === "bottled") return { changes: ownChanges };
    const onTargets = affectTargets(actor, inEffectAs(facts, luck), targets, isPrivate);
    return { changes: [...ownChanges, onTargets, ...particularChanges(actor, choices, facts, isPrivate)] };
  },
  cardContent({ world, actor, choices, facts }) {
    const { targets, link, luck } = choices;
    const { name, img, rows, manner } = facts;
    const isAimed = manner === "bottled" || targets.length > 0;
    const linkTag = link === "sight" ? undefined : only(thoseWhoKnow(actor), localize(`links.${link}`));
    const offers = manner === "bottled" ? [] : effectOffers(world, actor, inEffectAs(facts, luck), isAimed);
    return {
      title: name,
      img,
      tags: [localize(`actions.release.${manner}`), linkTag],
      // The levels would add up to an NPC's total.
      rows: only(thoseWhoKnow(actor), boughtRows(isAimed ? rows : rows.map(onNobody))),
      lines: manner === "bottled" ? [] : particularLines(actor, choices, { ...facts, rows: isAimed ? rows : [] }),
      offers,
      deed: manner === "drunk" ? undefined : "cast",
      // A hazard that lingers has no button but this card's.
      isPending: lasts(facts) && offers.some(({ repeats }) => repeats),
    };
  },
});

function inEffectAs(released: Released, luck: SpellAsReleased["luck"]): SpellAsReleased {
  return { ...released, luck, isLasting: lasts(released), isDrunk: released.manner === "drunk" };
}

function onNobody(row: AspectRow): AspectRow {
  return row.effect === "ward" ? { ...row, text: localize("actions.release.nobody") } : row;
}

/** It would betray a watcher who is hidden. */
function noticeWarnings(world: World, noticed: readonly string[]): Guarded<string | undefined>[] {
  const warnings = warnIf(noticed.length > 0, "mayCounter");
  return isAnyInView(world, noticed) ? warnings : warnings.map((warning) => only("gm", warning));
}

/** The dialog stays open when the spell or its school goes, so this must not refuse. */
function spellInDialog({ world, actor, choices }: Choosing<Character, { item: string }>): Spell | undefined {
  const isMeant = (spell: Spell): boolean =>
    choices.item ? isNamedBy(spell, choices.item) : spell.system.state === "shaping";
  return spellsOf(world, actor).find((spell) => isMeant(spell) && schoolOf(spell));
}
