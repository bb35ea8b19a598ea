import { conditionsOn, type Data, DEAD, itemsOf, type PathIn } from "../../../engine";
import { templatePath, world } from "../../../foundry";
import {
  boundFields,
  type FieldView,
  type NumberView,
  numberView,
  type PrintView,
  type PublicView,
  type ResourceView,
  resourceView,
  type RichTextView,
  richTextView,
  rowsView,
  SorceriesActorSheet,
  statusesView,
  type StatusView,
  type StepperLabels,
  stepperLabels,
  tabsOf,
} from "../../../ui";
import { abilitiesByName, asCharacter, BLINDED, type Character, ENGULFED, INCAPACITATED } from "../characters";
import { BLINDNESS } from "../harm/blindness";
import { BURIAL } from "../harm/burial";
import { woundPenalty, woundsOf } from "../health";
import { ATTRIBUTES, essenceOf, KINDS, KNOWLEDGES, NATURES, SKILLS, TALENTS, TIERS } from "../scores";
import { committedTo, spellsOf } from "../spells/spells";
import { lastingSpells } from "../spells/time";
import { localize, optionsOf } from "../strings";
import { motePool, MOTES, usualMotes } from "../traits/rules";
import { selectField, SHIFT_RANGE, toggleField, wholeField } from "./fields";
import { reagentRow, schoolRow, type ShelfRow, traitRow, weaponRow, wonderRow } from "./item-rows";
import { printView } from "./print";
import {
  type CastingView,
  castingView,
  type LastingSpellRow,
  lastingSpellRow,
  slotsView,
  type SlotView,
} from "./spell-views";
import { type WorkingRow, workingRow } from "./working-views";

const MAX_BOXES = 14;

type ScoreView = NumberView & { id: string };
type MotesView = StepperLabels & { value: NumberView; max: number };
type HealthView = Omit<ResourceView, "pips"> & { pips?: string[] };

/** Three Attributes, above ten Abilities. */
interface TraitColumn {
  attributes: ScoreView[];
  abilities: (ScoreView & { steady: boolean; doubled: boolean })[];
}

export interface CharacterView {
  isBlank: boolean;
  subtitle: string;
  essence: ScoreView | { derived: number };
  willpower: ResourceView;
  committed: number;
  motes: MotesView | undefined;
  health: HealthView;
  penalty: number;
  statuses: StatusView[];
  casting: CastingView | undefined;
  schools: ShelfRow[];
  traits: ShelfRow[];
  slots: SlotView[];
  running: LastingSpellRow[];
  workings: WorkingRow[];
  reagents: ShelfRow[];
  wonders: ShelfRow[];
  weapons: ShelfRow[];
  columns: TraitColumn[];
  specialties: Data[];
  abilityNames: Record<string, string>;
  numbers: NumberView[];
  fields: FieldView[];
  notes: RichTextView;
}

/** A sorcerer's sheet. An NPC has the same scores, and its sheet draws on this one. */
export class AncientCharacterSheet extends SorceriesActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 900, height: 720 } };
  static override PARTS = { sheet: { template: templatePath("ancient/character") } };
  static override TABS = tabsOf("ancient", ["sorcery", "workings", "traits", "charms", "life"]);

  protected override readonly itemTypes = [
    "ancientSchool",
    "ancientWorking",
    "ancientReagent",
    "ancientWeapon",
    "ancientWonder",
    "ancientTrait",
    "ancientGear",
  ] as const;

  protected override publicView(): PublicView {
    return { subtitle: "", text: asCharacter(this.actor).system.looks };
  }

  protected override async printView(): Promise<PrintView> {
    return printView(asCharacter(this.actor), await this.view());
  }

  protected override async view(): Promise<CharacterView> {
    const actor = asCharacter(this.actor);
    const { system } = actor;
    const schools = itemsOf(actor, "ancientSchool");
    return {
      isBlank: this.isEditable && actor.type === "ancientSorcerer" && schools.length === 0,
      subtitle: subtitleOf(actor),
      essence: system.powerStat > 0 ? { derived: essenceOf(system) } : scoreView(actor, "essence", "system.essence"),
      willpower: resourceView(actor, "system.willpower", localize("names.willpower")),
      committed: committedTo(spellsOf(world, actor)),
      motes: motesView(actor),
      health: healthView(actor),
      penalty: woundPenalty(system.health),
      statuses: statusesView(actor, unlistedStatuses(actor)),
      casting: castingView(actor),
      schools: schools.map(schoolRow),
      traits: itemsOf(actor, "ancientTrait").map(traitRow),
      slots: slotsView(actor),
      running: lastingSpells(world, actor).map(lastingSpellRow),
      workings: itemsOf(actor, "ancientWorking").map((working) => workingRow(actor, working)),
      reagents: itemsOf(actor, "ancientReagent").map(reagentRow),
      wonders: itemsOf(actor, "ancientWonder").map(wonderRow),
      weapons: itemsOf(actor, "ancientWeapon").map(weaponRow),
      columns: traitColumns(actor),
      specialties: rowsView(actor, "specialties"),
      abilityNames: Object.fromEntries(abilitiesByName().map((id) => [id, localize(`names.${id}`)])),
      numbers: [
        numberView(actor, "system.armour", localize("names.armour")),
        numberView(actor, "system.modifiers.dice", localize("modifiers.dice")),
        numberView(actor, "system.modifiers.difficulty", localize("modifiers.difficulty")),
      ],
      fields: selfFields(actor),
      notes: await richTextView(this, "system.notes"),
    };
  }
}

/** One that is listed among their conditions needs no switch. */
function unlistedStatuses(actor: Character): string[] {
  const listed = [BLINDNESS, BURIAL].flatMap((kind) => conditionsOn(actor, kind).map((each) => kind.status?.(each)));
  return [INCAPACITATED, ENGULFED, BLINDED, DEAD].filter((id) => !listed.includes(id) || !actor.statuses.has(id));
}

function subtitleOf({ system: { nature, tier, kind, size } }: Character): string {
  const isSorcerer = nature === "sorcerer";
  const parts = [
    isSorcerer && localize(`tiers.${tier}`),
    nature !== "mundane" && kind !== "other" && localize(`kinds.${kind}`),
    localize(`natures.${nature}`),
    size > 0 && localize("groupOf", { size }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function scoreView(actor: Character, id: string, path: PathIn<Character, number>): ScoreView {
  return { ...numberView(actor, path, localize(`names.${id}`)), id };
}

/** Where there are few enough, each health level is a box, marked with the kind of damage in it. */
function healthView(actor: Character): HealthView {
  const { health } = actor.system;
  const bar = resourceView(actor, "system.health", localize("values.health.value"));
  if (Math.max(health.max, health.value) > MAX_BOXES) return bar;
  const boxes = Object.entries({ full: health.value, ...woundsOf(health) });
  return { ...bar, pips: boxes.flatMap(([kind, length]) => Array.from({ length }, () => kind)) };
}

function traitColumns(actor: Character): TraitColumn[] {
  return [TALENTS, SKILLS, KNOWLEDGES].map((group, column) => ({
    attributes: ATTRIBUTES.slice(column * 3, column * 3 + 3).map((id) =>
      scoreView(actor, id, `system.attributes.${id}`),
    ),
    abilities: group.map((id) => ({
      ...actor.system.abilities[id],
      ...scoreView(actor, id, `system.abilities.${id}.rating`),
    })),
  }));
}

function motesView(actor: Character): MotesView | undefined {
  const [max, label] = [motePool(actor.system), localize("fields.motes")];
  if (max === 0) return undefined;
  return { value: numberView(actor, MOTES, label), max, ...stepperLabels(label) };
}

function selfFields(actor: Character): FieldView[] {
  const sorcery = [
    selectField("tier", optionsOf("tiers", TIERS)),
    selectField("initiation", optionsOf("initiations", [0, 1, 2, 3])),
  ];
  const exalt = [
    selectField("kind", optionsOf("kinds", KINDS), { label: localize("fields.exalt") }),
    wholeField("motes.bonus", {
      ...SHIFT_RANGE,
      label: localize("fields.extraMotes"),
      hint: localize("sheet.usualMotes", { usual: usualMotes(actor.system) }),
    }),
  ];
  const isPlayable = actor.type === "ancientSorcerer";
  const fields = [
    selectField("nature", optionsOf("natures", NATURES)),
    ...(isPlayable || actor.system.nature === "sorcerer" ? sorcery : []),
    ...(isPlayable || actor.system.nature !== "mundane" ? exalt : []),
    wholeField("powerStat"),
    wholeField("health.lethal", { label: localize("fields.lethal") }),
    wholeField("health.aggravated", { label: localize("fields.aggravated") }),
    wholeField("size", { max: 5 }),
    ...(isPlayable ? [toggleField("learned")] : []),
  ];
  return boundFields(actor, fields, "system.");
}
