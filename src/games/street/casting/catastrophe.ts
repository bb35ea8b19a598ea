import * as v from "valibot";
import { formatDice, parseDice, total } from "../../../dice";
import {
  automaticRequest,
  CARRIED_FACT,
  conditionsOffer,
  defineAction,
  defineConsequence,
  type Offer,
  only,
  type Ref,
  referenceChoice,
  thoseWhoKnow,
  type World,
} from "../../../engine";
import { asCharacter, type Character } from "../characters";
import { type Catastrophes, catastrophesOf } from "../grimoires/catastrophes";
import { type Grimoire, loadGrimoire } from "../grimoires/grimoires";
import { Toll, tollText } from "../grimoires/tolls";
import { conditionsOfUse } from "../harm/impact";
import { localize } from "../strings";

const Entry = v.object({
  title: v.string(),
  paragraphs: v.array(v.string()),
  toll: v.optional(Toll),
  carried: CARRIED_FACT,
});

/** Our ruling: the table is that of the spell's grimoire. With none named, or one that is gone, it is the mage's own. */
async function tableFor(
  world: World,
  mage: Character,
  uuid: string,
): Promise<{ book: Grimoire | null; table: Catastrophes | null }> {
  const book = (await loadGrimoire(world, uuid)) ?? (await loadGrimoire(world, mage.system.grimoire));
  return { book, table: book && (await catastrophesOf(world, book)) };
}

/** Reads the entry when the roll lands, and copies it to the card, which may outlast the table. */
const lookUpEntry = defineConsequence(async (world, mage: Character, grimoire: string, rolled: number) => {
  const { book, table } = await tableFor(world, mage, grimoire);
  const entry = table?.entryFor(rolled);
  const { own } = conditionsOfUse(mage, entry?.title ?? "", entry?.carried);
  const toll = entry?.toll;
  const paid =
    toll && takesAnything(toll) && toll.hits !== "others" ? [automaticRequest("street.toll", mage, { toll })] : [];
  return { facts: { book: book?.name ?? "", entry }, requests: [...paid, ...own] };
});

function takesAnything({ damage, mana }: Toll): boolean {
  return damage !== "" || mana > 0;
}

/** Whom else it catches is for the table to say. */
function offersOf(mage: Ref, { title, toll, carried }: v.InferOutput<typeof Entry>): Offer[] {
  const marks = conditionsOffer(conditionsOfUse(mage, title, carried).conditions);
  const label = toll && tollText(toll);
  if (!label) return marks;
  if (!takesAnything(toll))
    return [{ label, action: "street.save", choices: { ability: toll.save }, actor: mage.uuid }, ...marks];
  if (toll.hits === "mage") return marks;
  return [{ label: localize("toll.offer", { toll: label }), action: "street.toll", choices: { toll } }, ...marks];
}

/** Text, "Spontaneous Casting": what goes wrong depends on the grimoire, so this rolls on its table. */
export const catastrophe = defineAction({
  id: "street.catastrophe",
  passive: true,
  actor: asCharacter,
  choices: { grimoire: referenceChoice() },
  facts: {
    /** The grimoire's name. */
    book: v.string(),
    grimoire: v.string(),
    /** The table's dice, or "" if there is no table to roll on. */
    formula: v.string(),
    entry: v.optional(Entry),
  },
  verdicts: "number",
  async snapshot({ world, actor, choices }) {
    const { book, table } = await tableFor(world, actor, choices.grimoire);
    return {
      facts: { book: book?.name ?? "", grimoire: book?.uuid ?? "", formula: table ? formatDice(table.dice) : "" },
    };
  },
  preview({ facts }) {
    const rolled = parseDice(facts.formula);
    return rolled ? { spread: { label: localize("actions.catastrophe.row", { name: facts.book }), dice: rolled } } : {};
  },
  dice({ facts }) {
    const rolled = parseDice(facts.formula);
    return rolled ? { dice: rolled } : undefined;
  },
  judge: ({ facts, faces }) => total(faces, parseDice(facts.formula)?.bonus),
  resolve: ({ actor, facts, verdict }) => ({ changes: [lookUpEntry(actor, facts.grimoire, verdict)] }),
  cardContent: ({ actor, facts: { book, entry } }) => ({
    title: localize("actions.catastrophe.name"),
    reckoning: only(thoseWhoKnow(actor), book),
    result: { text: entry?.title || localize("actions.catastrophe.result"), tone: "bad" },
    quote: entry?.paragraphs ?? [localize("actions.catastrophe.noEntry")],
    offers: entry && offersOf(actor, entry),
    deed: "lost",
  }),
});
