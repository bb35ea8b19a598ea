import * as v from "valibot";
import {
  adjust,
  basis,
  type Change,
  type Choosing,
  type Data,
  defineAction,
  type Guarded,
  isNamedBy,
  ITEM_FACTS,
  itemChoice,
  itemFacts,
  oneOfChoice,
  only,
  type Parsed,
  refTo,
  remove,
  type Row,
  setAll,
  targetsChoice,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import {
  asCharacter,
  type Character,
  isAnyInView,
  pickedCharacters,
  type Spell,
  WILLPOWER,
  willpowerLeft,
} from "../characters";
import { ABILITIES } from "../scores";
import { aspectChoices } from "../spells/aspect-choices";
import { AspectRow, boughtRows, hasEffect } from "../spells/aspects";
import { RESISTERS } from "../spells/rules";
import { schoolOf } from "../spells/schools";
import { vacate } from "../spells/slots";
import { casterOf, ownSpell, regainWillpower, spellBeingChosen, spellsOf } from "../spells/spells";
import { durationOf, minutesLeft, timeText } from "../spells/time";
import { wardWarnings } from "../spells/wards";
import { localize, refuse, warnIf } from "../strings";
import {
  affectTargets,
  damageChart,
  effectOffers,
  scopeWarnings,
  type SpellAsReleased,
  targetsBought,
} from "./effects";
import { checkReady } from "./shaping";
import { aspectFields, buyAspects, makeRoom, successesLeft, usualSpread } from "./spending";

const LINKS = ["sight", "name", "body", "possession", "none"] as const;

const choices = {
  ...aspectChoices,
  item: itemChoice(),
  link: oneOfChoice(LINKS, { labels: "links", half: false }),
  targets: targetsChoice({ fromTokens: true }),
};

const facts = {
  ...ITEM_FACTS,
  rows: v.array(AspectRow),
  ability: v.picklist(ABILITIES),
  successes: v.number(),
  resist: v.picklist(RESISTERS),
  daily: v.boolean(),
  /** `drunk`: it was released into a potion earlier, and takes effect now. */
  manner: v.picklist(["cast", "bottled", "drunk"]),
  refund: v.number(),
  committed: v.number(),
  minutes: v.number(),
  began: v.number(),
  /** How many it can be applied to afterwards. A boosted spell has no limit. */
  limit: v.optional(v.number()),
};
type Released = Parsed<typeof facts>;

/** Spends a spell's successes and lets it go, or uses a potion. */
export const release = defineAction({
  id: "ancient.release",
  actor: asCharacter,
  choices,
  wide: true,
  facts,
  suggest(choosing) {
    const spell = spellBeingChosen(choosing);
    return isPotion(spell) ? { item: spell.id } : { ...usualSpread(spell, choosing.choices), item: spell.id };
  },
  revise(choosing, changed) {
    const spell = spellInDialog(choosing);
    return spell ? makeRoom(spell, choosing.choices, changed) : {};
  },
  form(choosing) {
    const spell = spellInDialog(choosing);
    const aspects = spell && !isPotion(spell) ? aspectFields(spell, choosing.choices) : [];
    return [...aspects, spell?.system.link === true && "link", "targets"];
  },
  snapshot({ world, actor, choices }) {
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
    const isIdle = terms.manner !== "bottled" && choices.targets.length === 0 && hasEffect(terms.rows, "ward");
    const limit = circle > 0 ? {} : { limit: targetsBought(terms.rows) };
    return {
      facts: { ...itemFacts(spell), ...terms, ...limit, ability, successes, resist, daily, began: world.time },
      spends: [
        adjust(actor, WILLPOWER, Math.min(0, willpowerGained(terms))),
        adjust(actor, "system.pledged", isPotion(spell) ? 0 : terms.committed),
        ...vacate(actor, spell),
      ],
      builtOn: [basis(spell)],
      warnings: [
        ...overreach.map((warning) => only(thoseWhoKnow(actor), warning)),
        ...warnIf(isIdle, "wardsNobody"),
        ...wardWarnings(world, spell, choices.targets),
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
      rows: isPotion(spell) ? boughtRows(facts.rows) : priceRows(successesLeft(spell, choices), facts),
      notes: [localize(`scopes.${spell.system.circle}`), localize(`resisters.${facts.resist}`)],
    };
  },
  judge: () => "released",
  resolve({ actor, choices: { targets }, facts, audience }) {
    const shown = audience.whisper.length === 0 ? "public" : "private";
    const ownChanges = [
      adjust(actor, WILLPOWER, Math.max(0, willpowerGained(facts))),
      ...spellChanges(facts, targets, shown),
    ];
    return {
      changes:
        facts.manner === "bottled" ? ownChanges : [...ownChanges, affectTargets(actor, inEffectAs(facts), targets)],
    };
  },
  cardContent({ world, actor, choices: { targets, link }, facts }) {
    const { name, img, rows, manner } = facts;
    const isAimed = manner === "bottled" || targets.length > 0;
    const linkTag = link === "sight" ? undefined : only(thoseWhoKnow(actor), localize(`links.${link}`));
    return {
      title: name,
      img,
      tags: [localize(`actions.release.${manner}`), linkTag],
      // The levels would add up to an NPC's total.
      rows: only(thoseWhoKnow(actor), boughtRows(isAimed ? rows : rows.map(onNobody))),
      offers: manner === "bottled" ? [] : effectOffers(world, inEffectAs(facts), isAimed),
    };
  },
});

function inEffectAs(released: Released): SpellAsReleased {
  return { ...released, isLasting: lasts(released), isDrunk: released.manner === "drunk" };
}

function onNobody(row: AspectRow): AspectRow {
  return row.effect === "ward" ? { ...row, text: localize("actions.release.nobody") } : row;
}

/** It would betray a watcher who is hidden. */
function noticeWarnings(world: World, noticed: readonly string[]): Guarded<string | undefined>[] {
  const warnings = warnIf(noticed.length > 0, "mayCounter");
  return isAnyInView(world, noticed) ? warnings : warnings.map((warning) => only("gm", warning));
}

function isPotion({ system }: Spell): boolean {
  return system.state === "bottled";
}

/** The dialog stays open when the spell or its school goes, so this must not refuse. */
function spellInDialog({ world, actor, choices }: Choosing<Character, { item: string }>): Spell | undefined {
  return spellsOf(world, actor).find((spell) => isNamedBy(spell, choices.item) && schoolOf(spell));
}

type ReleaseTerms = Pick<Released, "rows" | "manner" | "refund" | "committed" | "minutes">;

function lasts({ minutes, committed }: ReleaseTerms): boolean {
  return minutes > 0 || committed > 0;
}

function termsOfCasting(world: World, spell: Spell, choices: Data): ReleaseTerms {
  checkReady(spell);
  const caster = casterOf(spell);
  const rows = buyAspects(spell, choices);
  // Text, "Willpower": casting gives 1 Willpower back. Our ruling: only if some was paid.
  const refund = regainWillpower(world, caster, Math.min(1, spell.system.paid)).by;
  const duration = durationOf(spell, rows);
  if (duration.committed > willpowerLeft(caster) + refund) refuse("cannotCommit");
  return { rows, manner: hasEffect(rows, "potion") ? "bottled" : "cast", refund, ...duration };
}

function termsOfDrinking(potion: Spell): ReleaseTerms {
  const { rows } = potion.system;
  return { rows, manner: "drunk", refund: 0, ...durationOf(potion, rows) };
}

function minutesToRun(world: World, spell: Spell, { committed, minutes }: Released): number {
  if (isPotion(spell)) return minutesLeft(world, spell);
  return committed > 0 ? Infinity : minutes;
}

function priceRows(left: number, { refund, committed }: Released): Row[] {
  return Object.entries({ left, refund, committed }).map(([key, count]) => ({
    label: localize(`actions.release.${key}`),
    text: String(count),
  }));
}

/** A potion's Willpower was settled when it was brewed. */
function willpowerGained({ manner, refund, committed }: ReleaseTerms): number {
  return manner === "drunk" ? 0 : refund - committed;
}

/** Text, "Alteration": a potion's duration is its shelf life too, so it keeps the clock that it was brewed with. */
function spellChanges(released: Released, targets: string[], shown: Spell["system"]["shown"]): Change[] {
  const { uuid, manner, rows, committed, minutes, began } = released;
  const spell = refTo<Spell>(uuid);
  if (!lasts(released)) return [remove(spell)];
  if (manner === "drunk") return setAll(spell, { state: "running", targets, shown });
  if (manner === "bottled")
    return setAll(spell, { state: "bottled", targets: [], shown, rows, committed, minutes, began });
  return setAll(spell, { state: "running", targets, shown, rows, committed, minutes, began });
}
