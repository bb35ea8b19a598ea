// A change to a world's actor also reaches the unlinked tokens that follow it. An echo is that change, as one token had
// it. Once the token has been cut loose, reversing the original no longer reaches it, so the echo is reversed too.
import { allEntriesOf, type CardRecord, checkedCard, entriesOf, landingOfEntry, type Step } from "../cards/record";
import type { Entry } from "../changes/entry";
import { isSame } from "../data/json";
import type { MessageDoc } from "../world/documents";
import { tokenHolding } from "../world/uuid";
import type { World } from "../world/world";
import { follows, loosenedBy, type Part, partOf } from "./inheritance";
import { goesAlone } from "./lanes";
import { substanceOf } from "./made";
import { partsOf } from "./transfer";

interface Loosening {
  card: MessageDoc;
  entry: Entry;
  part: Part;
}

interface Echo {
  entry: Entry;
  /** Where the token was cut loose with this change in it, if it has been. */
  keptBy: Loosening | undefined;
}

/** An undone card counts too, since its undo leaves the token's own value in place. */
function looseningsIn(world: World): Loosening[] {
  return world.all("ChatMessage").flatMap((card) => {
    const entries = checkedCard(card)?.steps.flatMap(entriesOf) ?? [];
    return entries.flatMap((entry) => loosenedBy(entry).map((part) => ({ card, entry, part })));
  });
}

/** What a world's actor can pass on of an entry. Its own making and deleting take its tokens' actors with them. */
function inheritable(world: World, entry: Entry): Entry[] {
  // What can't be handed back stays as it is, in the tokens too.
  const isHeld = (end: string): boolean => world.find(end.replace(/\.Item\.\w+$/, "")) !== null;
  if ("into" in entry && ![entry.doc, entry.into].every(isHeld)) return [];
  const isArrival = entry.kind === "move" || (entry.kind === "transfer" && entry.makes);
  // A stack that is emptied simply goes, as it was.
  const isEmptied = (part: Entry): boolean => "empties" in entry && part.kind === "adjust" && part.doc === entry.doc;
  const parts = partsOf(entry).filter(
    (part) => part.kind !== "move" && !(isArrival && part.kind === "create") && !isEmptied(part),
  );
  const arrived = isArrival && "into" in entry && world.find(entry.into);
  if (arrived) {
    const { uuid, name, _source } = arrived;
    parts.push({ kind: "create", order: entry.order, doc: uuid, name, data: substanceOf(_source) });
  }
  return parts.filter((each) => (/^Actor\.\w+$/.test(each.doc) ? !("name" in each) : each.doc.startsWith("Actor.")));
}

/** Whether a token had one of a card's changes when it was cut loose. It hadn't if the two were written side by side. */
function hadBy(cut: Entry, change: Entry, record: CardRecord): boolean {
  const [from, to] = [change.order ?? -1, cut.order ?? -1];
  const comesBetween = (entry: Entry): boolean =>
    goesAlone(entry) && from <= (entry.order ?? -1) && (entry.order ?? -1) <= to;
  return from < to && (landingOfEntry(cut) !== landingOfEntry(change) || allEntriesOf(record).some(comesBetween));
}

/** Gives the echoes of a card's entry in each unlinked token, or in each of those that are `among` some. */
function echoesIn(world: World, among?: ReadonlySet<string>): (entry: Entry, record: CardRecord) => Echo[] {
  const all = world.all("Scene").flatMap((scene) => scene.tokens.contents);
  const tokens = all.filter(({ uuid, actorLink }) => !actorLink && (!among || among.has(uuid)));
  const originals = new Set(tokens.map(({ actorId }) => actorId));
  const isInOriginal = (uuid: string): boolean => originals.has(uuid.split(".")[1] ?? "");
  // Reading every card is slow, and few cards change an original.
  let loosenings: Loosening[] | undefined;

  return (entry, record) => {
    if (!isInOriginal(entry.doc) && !("into" in entry && isInOriginal(entry.into))) return [];
    return inheritable(world, entry).flatMap((change) =>
      tokens.flatMap(({ uuid, actorId }) => {
        if (change.doc.split(".")[1] !== actorId) return [];
        const echo = { ...change, doc: `${uuid}.${change.doc}` };
        const own = partOf(echo);
        const keptBy = (loosenings ??= looseningsIn(world)).find(
          (each) => each.part.doc === own.doc && isSame(each.part, own) && hadBy(each.entry, change, record),
        );
        return { entry: echo, keptBy };
      }),
    );
  };
}

/** Gives the echoes of a card's entry that reversing the entry itself would leave behind. */
export function echoesKept(world: World): (entry: Entry, record: CardRecord) => Entry[] {
  const echoesOf = echoesIn(world);
  const isLeft = (echo: Entry): boolean => {
    // A status that goes back on the original shows on the token too.
    if (echo.kind === "status") return echo.to;
    return !("by" in echo) || !follows(world, partOf(echo));
  };
  return (entry, record) =>
    echoesOf(entry, record).flatMap((echo) => (echo.keptBy && isLeft(echo.entry) ? echo.entry : []));
}

/** The cards that say which tokens have kept these ones' changes. */
export function cardsThatLoosened(world: World, records: readonly CardRecord[]): MessageDoc[] {
  const echoesOf = echoesIn(world);
  const echoes = records.flatMap((record) => allEntriesOf(record).flatMap((entry) => echoesOf(entry, record)));
  return echoes.flatMap(({ keptBy }) => keptBy?.card ?? []);
}

function tokensIn(step: Step): string[] {
  const changed = entriesOf(step).flatMap((entry) => ("into" in entry ? [entry.doc, entry.into] : entry.doc));
  return [...changed, ...(step.builtOn ?? []).map(({ doc }) => doc)].map(tokenHolding).filter(Boolean);
}

/** Copies of some cards, with their echoes in the tokens that any of them is about, for telling which rests on which. */
export function withEchoes<Card extends { record: CardRecord }>(world: World, cards: readonly Card[]): Card[] {
  const tokens = new Set(cards.flatMap(({ record }) => record.steps.flatMap(tokensIn)));
  if (tokens.size === 0) return [...cards];
  const echoesOf = echoesIn(world, tokens);
  const wasHad = ({ entry, keptBy }: Echo): boolean => keptBy !== undefined || follows(world, partOf(entry));
  return cards.map((card) => {
    const echoing = (step: Step): Step => {
      const own = entriesOf(step);
      const changes = own.flatMap((entry) => [
        entry,
        ...echoesOf(entry, card.record).flatMap((echo) => (wasHad(echo) ? echo.entry : [])),
      ]);
      return changes.length === own.length ? step : { ...step, changes };
    };
    const [first, ...rest] = card.record.steps;
    return { ...card, record: { ...card.record, steps: [echoing(first), ...rest.map(echoing)] } };
  });
}
