import { itemsOf } from "../../../core/items";
import { publicName } from "../../../core/public-face";
import { SorceriesActorSheet } from "../../../core/sheets/actor-sheet";
import { richTextView } from "../../../core/sheets/document-sheet";
import { boundFields } from "../../../core/sheets/fields";
import { itemRow } from "../../../core/sheets/item-views";
import { numberView, resourceView } from "../../../core/sheets/numbers";
import { tabsOf } from "../../../core/sheets/tabs";
import { DEAD, statusesView } from "../../../core/statuses";
import { templatePath } from "../../../core/templates";
import { listed, percent } from "../../../core/text";
import { aspectRows } from "../actions/release";
import {
  abilityOf,
  asCharacter,
  BLINDED,
  type Character,
  committedBy,
  ENGULFED,
  INCAPACITATED,
  type Spell,
  spellsOf,
} from "../characters";
import { conceptsOf } from "../payment";
import { resultOf } from "../roll";
import { woundPenalty, woundsOf } from "../rules/harm";
import { ABILITIES, ATTRIBUTES, essenceOf, KINDS, NATURES, TIERS } from "../rules/scores";
import { CIRCLES, has, successesNeeded } from "../rules/spells";
import { canStart } from "../rules/workings";
import { heldBy, minutesLeft, shapingForecast, timeText } from "../spells";
import { sorceryPool, usualTerms } from "../terms";
import { optionsOf, say, selectField, toggleField, wholeField } from "../words";
import { type Working, workingForecast } from "../workings";
import { gaugeView } from "./gauge";
import { workingSummary } from "./working-sheet";

const MAX_BOXES = 14;

/** The sheet of sorcerers, NPCs and battle groups, who have the same scores. */
export class AncientCharacterSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 900, height: 720 },
  };
  static override PARTS = { sheet: { template: templatePath("ancient/character") } };
  static override TABS = tabsOf("ancient", ["sorcery", "workings", "traits", "life"]);

  protected override readonly itemTypes = [
    "ancientSchool",
    "ancientWorking",
    "ancientReagent",
    "ancientWeapon",
  ] as const;

  protected override publicView(): { subtitle: string; text: string } {
    return { subtitle: "", text: asCharacter(this.actor).system.looks };
  }

  protected override async view(): Promise<object> {
    const actor = asCharacter(this.actor);
    const { system } = actor;
    const schools = itemsOf(actor, "ancientSchool");
    const held = spellsOf(actor, "held");
    const score = (id: string, path: string): object => ({ ...numberView(actor, path, say(`names.${id}`)), id });
    const abilities = ABILITIES.map((id) => ({
      ...abilityOf(actor.system, id),
      ...score(id, `system.abilities.${id}.rating`),
    }));
    const attributes = ATTRIBUTES.map((id) => score(id, `system.attributes.${id}`));
    return {
      isBlank: this.isEditable && actor.type === "ancientSorcerer" && schools.length === 0,
      subtitle: subtitleOf(actor),
      essence: system.powerStat > 0 ? { derived: essenceOf(system) } : score("essence", "system.essence"),
      willpower: resourceView(actor, "system.willpower", say("names.willpower")),
      committed: committedBy(actor),
      health: { ...resourceView(actor, "system.health", say("values.health.value")), ...healthBoxes(actor) },
      penalty: woundPenalty(system.health),
      statuses: statusesView(actor, [INCAPACITATED, ENGULFED, BLINDED, DEAD]),
      casting: castingView(actor),
      schools: schools.map((item) => ({
        ...itemRow(item, [item.system.circle > 0 && say(`circles.${item.system.circle}`)]),
        verbs: ["declare"],
      })),
      slots: CIRCLES.map((circle) => ({
        label: say(`circles.${circle}`),
        spells: held
          .filter((spell) => spell.system.circle === circle)
          .map((spell) => ({ ...itemRow(spell), successes: spell.system.successes })),
      })),
      running: spellsOf(actor, "running", "bottled").map(spellRow),
      workings: itemsOf(actor, "ancientWorking").map((item) => workingRow(actor, item)),
      reagents: itemsOf(actor, "ancientReagent").map((item) =>
        itemRow(item, [`×${item.system.quantity}`, item.system.magical && say("fields.magical")], conceptsOf(item)),
      ),
      weapons: itemsOf(actor, "ancientWeapon").map((item) => ({
        ...itemRow(item, [say("damageDice", { count: item.system.damage, kind: say(`harms.${item.system.kind}`) })]),
        verbs: ["attack"],
      })),
      columns: [0, 1, 2].map((at) => ({
        attributes: attributes.slice(at * 3, at * 3 + 3),
        abilities: abilities.slice(at * 10, at * 10 + 10),
      })),
      fields: boundFields(actor, [
        selectField("system.nature", optionsOf("natures", NATURES)),
        selectField("system.tier", optionsOf("tiers", TIERS)),
        selectField("system.kind", optionsOf("kinds", KINDS), { label: say("fields.exalt") }),
        selectField("system.initiation", optionsOf("initiations", [0, 1, 2, 3])),
        ...["powerStat", "armour", "health.lethal", "health.aggravated"].map((key) => wholeField(`system.${key}`)),
        wholeField("system.modifiers.dice", { min: -99, max: 99, label: say("fields.allDice") }),
        wholeField("system.modifiers.difficulty", { min: -99, max: 99, label: say("fields.allDifficulty") }),
        wholeField("system.size", { max: 5 }),
        toggleField("system.learned"),
      ]),
      notes: await richTextView(this, "system.notes"),
    };
  }
}

/** For the GM's panel: every spell, and the Workings that have been begun. */
export function underway(document: Actor.Implementation): string[] {
  const actor = asCharacter(document);
  const spells = spellsOf(actor).map((spell) => {
    const { state, successes } = spell.system;
    const isTimed = state === "running" || state === "bottled";
    return [spell.name, say(`states.${state}`), isTimed ? timeText(minutesLeft(spell)) : resultOf(successes).text];
  });
  const begun = itemsOf(actor, "ancientWorking").filter(({ system }) => system.state === "open" && system.used > 0);
  const workings = begun.map((working) => [working.name, ...workingSummary(actor, working).tags]);
  return [...spells, ...workings].map((parts) => parts.join(" · "));
}

function subtitleOf({ system: { nature, tier, kind, size } }: Character): string {
  const what = nature === "sorcerer" ? [say(`tiers.${tier}`), kind !== "other" && say(`kinds.${kind}`)] : [];
  return [...what, say(`natures.${nature}`), size > 0 && say("groupOf", { size })].filter(Boolean).join(" · ");
}

/** One box for each health level, marked with the kind of damage in it. */
function healthBoxes({ system: { health } }: Character): { pips: string[] } | undefined {
  if (Math.max(health.max, health.value) > MAX_BOXES) return undefined;
  const boxes = Object.entries({ full: health.value, ...woundsOf(health) });
  return { pips: boxes.flatMap(([kind, length]) => Array.from({ length }, () => kind)) };
}

/** The spell that is being shaped or, with none, the odds that a new one would have. */
function castingView(actor: Character): object | undefined {
  const [spell] = spellsOf(actor, "shaping");
  if (!spell) {
    const pool = sorceryPool(actor, { ability: "occult", modifier: 0, bonus: 0, ...usualTerms(actor) });
    return actor.system.nature === "sorcerer"
      ? gaugeView(shapingForecast(actor, pool, { aim: 3, circle: 0 }))
      : undefined;
  }
  const { successes, circle, ability, rolls } = spell.system;
  return {
    ...gaugeView(shapingForecast(actor, sorceryPool(actor, spell.system), spell.system)),
    spell: { ...itemRow(spell, [say(`circles.${circle}`), say(`names.${ability}`)]), successes },
    isReady: successes >= successesNeeded(circle) && rolls >= circle,
  };
}

function spellRow(spell: Spell): object {
  const { state, resist, rows } = spell.system;
  const isResisted = resist !== "nobody" || has(rows, "circle");
  const bought = aspectRows(rows.filter(({ level }) => level > 0)).map(({ label }) => label);
  return {
    ...itemRow(spell),
    summary: [listed(heldBy(spell).map(publicName)), ...bought].filter(Boolean).join(" · "),
    tags: [timeText(minutesLeft(spell)), ...(state === "bottled" ? [say("states.bottled")] : [])],
    isBottled: state === "bottled",
    isResisted: isResisted && state === "running",
  };
}

function workingRow(actor: Character, working: Working): object {
  const { state, checklist } = working.system;
  const [odds] = state === "open" && canStart(checklist) ? workingForecast(actor, working).odds : [];
  return {
    ...itemRow(working),
    ...workingSummary(actor, working),
    odds: odds && { ...odds, percent: percent(odds.chance) },
  };
}
