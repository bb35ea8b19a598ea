// One party's long campaign. Each evening ends with a page of the chronicle, and a cleared chat.
import * as engine from "../../src/engine/index.ts";
import { stepContent } from "../../src/engine/cards/step-content.ts";
import type { Campaign } from "./campaign.ts";
import { drawCards, wordsOfPage } from "./checks/drawing.ts";
import type { Luck } from "./luck.ts";
import { press, refuseGift } from "./moves/cards.ts";
import { award, spend } from "./moves/record.ts";
import { give, loot, openToLoot } from "./moves/things.ts";
import { atTable, playMoves } from "./play.ts";
import type { Stage } from "./stage.ts";

const FREE_MOVES = 22;
/** Every evening has these, and then whatever comes. */
const OPENING = [award, spend, give, give, refuseGift, openToLoot, loot];

/** What the evenings came to, so that a test can tell that its checks had something to check. */
export interface Tally {
  deeds: number;
  cleared: number;
  /** The requests that waited through a clearing, and those of them that were then answered. */
  kept: number;
  answered: number;
}

function pages({ world }: Campaign): any[] {
  return world.all("JournalEntry").flatMap((journal) => journal.pages.contents);
}

/** By the id that a page lists it under, some words of each deed that stands on a card which the GM can see. */
function deedsInChat({ gm, world, inChat }: Campaign): Map<string, string> {
  const deeds = new Map<string, string>();
  for (const [id, { steps, undoneBy }] of inChat) {
    for (const [place, step] of undoneBy || !gm.cardFor(id).isVisible ? [] : steps.entries()) {
      const content = step.state === "applied" && engine.shownToGm<engine.CardContent>(stepContent(world, step));
      if (content && content.deed) deeds.set(`${id}.${place}`, content.summary ?? content.title);
    }
  }
  return deeds;
}

const squeezed = (text: string) => text.replaceAll(/\W/g, "");

async function writePage(campaign: Campaign, title: string, tally: Tally): Promise<void> {
  const toldOn = (page: any) => engine.listAt(page, engine.TOLD).map(String);
  const [deeds, earlier] = [deedsInChat(campaign), pages(campaign)];
  const toldBefore = new Set(earlier.flatMap(toldOn));
  const due = [...deeds].filter(([id]) => !toldBefore.has(id));
  // Only a card that has been undone or overruled may be spoken of again.
  const changed = campaign.inChat
    .flatMap(([id, { steps, undoneBy }]) =>
      undoneBy || steps.some(({ overruled }) => overruled) ? steps.map((_, place) => `${id}.${place}`) : [],
    )
    .filter((id) => toldBefore.has(id));
  campaign.tell(`Gamemaster: ends ${title}`);
  campaign.gm.setMode("public");
  await campaign.gm.act("core.endEvening", null, { title });
  drawCards(campaign);

  const told = pages(campaign).flatMap(toldOn);
  const written = pages(campaign).filter((page) => !earlier.includes(page) && page.name === title);
  if (written.length === 0) campaign.fault("chronicle: no page", `${title}: ${campaign.gm.notices.at(-1)}`);
  const again = written.flatMap(toldOn).filter((id) => toldBefore.has(id));
  if (again.some((id) => !changed.includes(id))) campaign.fault("chronicle: told twice", title);
  const words = squeezed(written.map(wordsOfPage).join(""));
  for (const [id, text] of due)
    if (!told.includes(id) || !words.includes(squeezed(text))) campaign.fault("chronicle: never told", text);
  for (const page of written) {
    const lines: string[] = page._source.text.content.split("<h2>Taken back")[0].match(/<li>.*?<\/li>/g) ?? [];
    const count = lines.reduce((sum, line) => sum + Number(/\((\d+) times\)<\/li>/.exec(line)?.[1] ?? 1), 0);
    if (count > due.length + again.length)
      campaign.fault("chronicle: told twice", `${title} has ${count} deeds, of ${due.length}.`);
  }
  tally.deeds += due.length;
}

/** Each request that waits for a person, with how its row reads to each of them. */
function requests({ world, inChat, seats }: Campaign): { id: string; step: number; rows: string }[] {
  return inChat.flatMap(([id, record]) =>
    engine.waitingSteps(world, record).map((step) => {
      const cards = seats.map((seat) => seat.cardFor(id)).filter(({ isVisible }) => isVisible);
      return { id, step, rows: JSON.stringify(cards.map(({ view }) => view.steps.find((row) => row.id === step))) };
    }),
  );
}

async function clearChat(campaign: Campaign, luck: Luck, tally: Tally): Promise<void> {
  const { gm, world } = campaign;
  const [waiting, count] = [requests(campaign), world.all("ChatMessage").length];
  campaign.tell("Gamemaster: clears the chat");
  await gm.start(() => engine.askToClearChat(gm, world));
  await gm.dialog.confirm();
  tally.cleared += count - world.all("ChatMessage").length;
  tally.kept += waiting.length;
  const left = requests(campaign);
  for (const { id, step, rows } of waiting) {
    if (!left.some((each) => each.id === id && each.step === step && each.rows === rows))
      campaign.fault("cleared: a request", `Row ${step} of ${campaign.cardName(id)} was ${rows}.`);
  }

  // The rest wait through another evening. `press` finds fault with a button that is only refused.
  for (const { id, step } of left.filter((each) => luck.has(`${each.id} ${each.step}`, 0.7))) {
    const isOpen = () => engine.waitingSteps(world, campaign.records.get(id)!).includes(step);
    const isIt = (button) => button.does === "answer" && button.step === step;
    const seat = campaign.seats.findLast((each) => each.cardFor(id).isVisible && each.cardFor(id).controls.some(isIt));
    if (!isOpen()) continue;
    if (!seat) campaign.fault("cleared: a request's button", `Row ${step} of ${campaign.cardName(id)} has none.`);
    else await press(campaign, seat, id, seat.cardFor(id).controls.find(isIt)!, luck.about(`${id} ${step}`));
    if (!isOpen()) tally.answered++;
  }
  drawCards(campaign, { all: true });
}

export async function playEvenings(stage: Stage, seed: number, count: number): Promise<[Campaign, Tally]> {
  const tally = { deeds: 0, cleared: 0, kept: 0, answered: 0 };
  const played = await atTable(stage, { seed }, async (campaign) => {
    for (let number = 1; number <= count; number++) {
      const luck = campaign.luck.about(`evening ${number}`);
      const moves = Array.from({ length: OPENING.length + FREE_MOVES }, (_, place) => luck.about(String(place)).seed);
      await playMoves(campaign, { moves, kinds: OPENING });
      await writePage(campaign, `Night ${number}`, tally);
      await clearChat(campaign, luck, tally);
    }
  });
  return [played, tally];
}
