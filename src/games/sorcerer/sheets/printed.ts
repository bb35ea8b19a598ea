// A character's sheet on paper.
import { DEAD, formatList, itemsOf, publicName, storedValue } from "../../../engine";
import { isVisible, world } from "../../../foundry";
import { motiveRows, type PrintEntry, printEntry, type PrintSection, type PrintView, statusesView } from "../../../ui";
import {
  type Character,
  CONFUSED,
  CONTAINED,
  type Demon,
  findCharacter,
  isDemon,
  isNpc,
  isSorcerer,
  MARKED,
  type NumberKey,
  numberOf,
  type Sorcerer,
} from "../characters";
import { isBound } from "../demons/bonds";
import { whoLeads } from "../demons/rules";
import { quarterAt, QUARTERS } from "../growth/rules";
import { carriableWins } from "../rolling/victories";
import { patronOf, scoreKey } from "../scores";
import { labelled, labelOf, localize, winName } from "../strings";
import { totalPenalties } from "../wounds";
import { abilityRow, type ServantView, servantViews, termLeft } from "./demon-views";
import { meansTag } from "./parts";
import { scoreViews, sealView, tallyLabel, woundsView } from "./score-views";

type Rows = NonNullable<PrintSection["rows"]>;

// prettier-ignore
const STANDING = [
  "edge", "willed", "held", "tainted", "cap", "named", "fatigue", "rebellion", "drained", "punished",
] as const;
const FEARS = ["dazed", "shaken"] as const;

/** A GM may print a player's sheet to hand to them, so that one holds only what its player may see. */
export function printedSheet(actor: Character, effects: readonly { name: string }[]): PrintView {
  const isForGm = isVisible("gm") && (isDemon(actor) || !actor.hasPlayerOwner);
  const means = (["sorcererWeapon", "sorcererPast", "sorcererToken"] as const).flatMap((type) => itemsOf(actor, type));
  return {
    subtitle: actor.system.looks,
    sections: [
      { scores: boxedScores(actor) },
      wounds(actor, isForGm),
      { title: localize("tabs.life"), rows: life(actor) },
      isDemon(actor) ? bond(actor) : { title: localize("sheet.demons"), entries: servantViews(actor).map(servant) },
      {
        title: isDemon(actor) ? labelOf("abilities") : localize("sheet.devices"),
        entries: itemsOf(actor, "sorcererAbility").map((item) => printEntry(item, abilityRow(item).tags)),
      },
      { title: localize("sheet.arms"), entries: means.map((item) => printEntry(item, [meansTag(item)])) },
      { title: localize("tabs.diagram"), rows: isSorcerer(actor) ? diagram(actor) : [] },
      { title: localize("tabs.effects"), paragraphs: [formatList(effects.map(({ name }) => name))] },
    ],
  };
}

function boxedScores(actor: Character): PrintSection["scores"] {
  const seal = sealView(actor);
  const boxes = [...scoreViews(actor), { ...seal, descriptor: seal.lost || "" }];
  return boxes.map(({ label, value, affected, descriptor }) => ({
    label,
    value: affected?.value ?? value,
    note: descriptor,
  }));
}

function wounds(actor: Character, isForGm: boolean): PrintSection {
  const { halves, severity, limits, total } = woundsView(actor, isForGm);
  const present = <Key extends NumberKey>(keys: readonly Key[]): Key[] =>
    keys.filter((key) => numberOf(actor, key) > 0);
  const tracks = total ? [] : (["next", "lasting"] as const);
  const states = [
    ...statusesView(actor, [CONFUSED, MARKED, DEAD, CONTAINED]).map(({ label }) => label),
    ...(isForGm ? [] : present(FEARS).map(labelOf)),
  ];
  const ticked = totalPenalties(actor);
  return {
    scores: [
      { label: labelOf("wounds"), value: severity, note: limits, boxes: halves.flat().length, ticked },
      ...(total ? [{ label: labelOf("wounds"), value: ticked }] : []),
      ...[...tracks, ...present(STANDING), ...(isForGm ? present(FEARS) : [])].map((key) => ({
        label: tallyLabel(key),
        value: numberOf(actor, key),
      })),
    ],
    rows: [
      {
        label: labelOf("carry"),
        text: formatList(carriableWins(world, actor).map(winName)),
      },
    ],
    paragraphs: [formatList(states)],
  };
}

/** Those that this type of character lacks come out blank. */
function texts(actor: Character, ...keys: string[]): Rows {
  return keys.map((key) => {
    const text = storedValue(actor, `system.${key}`);
    return { label: labelOf(key), text: typeof text === "string" ? text : "" };
  });
}

function life(actor: Character): Rows {
  const { system } = actor;
  const patron = patronOf(world, actor);
  const price = labelled(labelOf(scoreKey(world, actor, "price")), `−${numberOf(actor, "price")}`);
  return [
    ...(actor.hasPlayerOwner && isSorcerer(actor) ? [] : motiveRows(actor)),
    ...texts(actor, "telltale", "kicker"),
    { label: price, text: isSorcerer(actor) ? actor.system.priceIs || "—" : "" },
    { label: labelOf("armour"), text: system.armour === "none" ? "" : localize(`armours.${system.armour}`) },
    { label: localize("sheet.patron"), text: patron ? publicName(world, patron) : "" },
    { label: labelOf("hardened"), text: isNpc(actor) && actor.system.hardened ? "✓" : "" },
  ];
}

/** Only a GM gets this far with a demon's sheet. */
function bond(demon: Demon): PrintSection {
  const { type, origin, presence, master, binding, fed, hostless } = demon.system;
  return {
    title: localize("tabs.bond"),
    rows: [
      { label: labelOf("type"), text: localize(`types.${type}`) },
      { label: labelOf("origin"), text: localize(`origins.${origin}`) },
      { label: labelOf("presence"), text: localize(`presences.${presence}`) },
      { label: labelOf("master"), text: findCharacter(world, master)?.name ?? localize("sheet.unbound") },
      { label: labelOf("binding"), text: isBound(world, demon) ? whoLeads(binding) : "" },
      ...texts(demon, "pact", "desire", "need", "fedOn", "trueName"),
    ],
    paragraphs: [termLeft(demon) ?? "", fed ? "" : localize("sheet.hungry"), hostless ? labelOf("hostless") : ""],
  };
}

/** What it confers goes by name alone, since a description can quote its Power. */
function servant(view: ServantView): PrintEntry {
  const { name, desire, need, fed, fedOn, pact, term, abilities } = view;
  const contained = view.isContained && world.statusName(CONTAINED);
  const owed = !fed && localize(pact ? "sheet.concession" : "sheet.hungry");
  const names = formatList(abilities.map((ability) => ability.name));
  const lines = [
    need && localize("sheet.needs", { need }),
    fedOn && localize("sheet.lastMet", { when: fedOn }),
    names && localize("sheet.confers", { names }),
  ];
  return {
    name,
    tags: [desire, pact, term, contained, owed].flatMap((tag) => tag || []),
    text: lines.filter(Boolean).join(" · "),
  };
}

/** Each quarter's entries, from the centre outwards. */
function diagram(sorcerer: Sorcerer): Rows {
  const distance = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - 50, y - 50);
  const entries = sorcerer.system.diagram.filter(({ name }) => name).toSorted((a, b) => distance(a) - distance(b));
  return QUARTERS.map((quarter) => ({
    label: labelOf(scoreKey(world, sorcerer, quarter)),
    text: entries.flatMap((entry) => (quarterAt(entry) === quarter ? entry.name : [])).join(" · "),
  }));
}
