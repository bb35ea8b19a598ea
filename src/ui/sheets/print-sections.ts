// The sections of a printed sheet that no game has to write.
import {
  type ActorDoc,
  formatNumber,
  isSecretThing,
  type ItemDoc,
  itemTraits,
  localize,
  paragraphs,
  rulesOfType,
  storedValue,
  typeName,
} from "../../engine";
import { asPlainText, foundryActor, world } from "../../foundry";
import { conditionsView } from "../conditions/view";
import { enrich } from "../text/enrich";
import { gearOf, purseView } from "./belongings";
import { growthView } from "./growth";
import { printEntry, thingRow } from "./item-views";
import type { NumberView } from "./numbers";
import type { PrintEntry, PrintSection, PrintView } from "./print-view";

const GROWTH_LINES = 8;

function thingEntry(thing: ItemDoc, ownTags: string[] = []): PrintEntry {
  const { tags, wear } = thingRow(thing, ownTags);
  return printEntry(thing, [...tags, wear && wear.isOn && localize("things.worn")]);
}

/** A section for each type of item, apart from gear. */
export function itemSections(actor: ActorDoc): PrintSection[] {
  const rules = rulesOfType(actor.type);
  const items = actor.items.contents
    .filter(
      (item) => !itemTraits(item.type).isGear && (foundryActor(actor)?.isOwner || !isSecretThing(world, actor, item)),
    )
    .toSorted((a, b) => a.sort - b.sort);
  return Object.keys(rules?.itemTypes ?? {}).map((type) => ({
    title: typeName("Item", type),
    entries: items.filter((item) => item.type === type).map((item) => thingEntry(item)),
  }));
}

function valuesOf(number: NumberView | undefined): PrintSection["values"] {
  return number && [{ label: number.label, value: formatNumber(number.value) }];
}

/** As on the sheet, its secret blocks are for owners. */
async function notesOf(actor: ActorDoc): Promise<string[]> {
  const [notes, secrets] = [storedValue(actor, "system.notes"), foundryActor(actor)?.isOwner === true];
  if (typeof notes !== "string") return [];
  return paragraphs(asPlainText(await enrich(notes, { secrets, relativeTo: actor }), { secrets }));
}

/** A game's sections, and then those that every sheet has. */
export async function withSharedSections(
  own: PrintView,
  actor: ActorDoc,
  gearTags: (gear: ItemDoc) => string[],
): Promise<PrintView> {
  const growth = growthView(actor);
  const gear = own.hasOwnGear ? [] : gearOf(actor).map((item) => thingEntry(item, gearTags(item)));
  const shared: PrintSection[] = [
    {
      title: localize("things.gear"),
      values: valuesOf(purseView(actor)),
      entries: gear,
    },
    {
      title: localize("conditions.title"),
      entries: conditionsView(actor).rows.map(({ name, left, summary }) => ({
        name,
        tags: left ? [left] : [],
        summary,
      })),
    },
    own.hidesGrowth
      ? {}
      : {
          title: localize("growth.title"),
          values: valuesOf(growth.points),
          rows: growth.log.slice(0, GROWTH_LINES).map(({ date, text }) => ({ label: date, text })),
        },
    own.hidesNotes ? {} : { title: localize("sheet.notes"), paragraphs: await notesOf(actor) },
  ];
  return { ...own, sections: [...own.sections, ...shared] };
}
