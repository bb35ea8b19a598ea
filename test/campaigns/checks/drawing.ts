// Check 1: every card can be drawn for every viewer. Check 4: nothing that is drawn gives a secret away.
import type { Step } from "../../../src/engine/index.ts";
import { equals } from "../../host/common/objects.ts";
import type { Card } from "../../memory/card.ts";
import { textOf } from "../../memory/html.ts";
import type { Seat } from "../../memory/seat.ts";
import { render } from "../../memory/templates.ts";
import type { Campaign } from "../campaign.ts";
import type { Secret } from "../cast.ts";

const UNFINISHED = /undefined|\[object|NaN|SORCERIES\./;

/** `where` names the kind of thing that was drawn. `card` is its id, if it is a card. */
export function checkShown(campaign: Campaign, seat: Seat, where: string, text: string, card?: string): void {
  const account = () => `${seat.user.name} reads: ${text.replaceAll(/\s+/g, " ").trim().slice(0, 700)}`;
  if (UNFINISHED.test(text)) campaign.fault(`garbled: ${where}`, account());
  if (seat.user.isGM || (card && campaign.revealed.has(card))) return;
  const game = card
    ? campaign.records.get(card)!.game
    : campaign.stage.games.find(({ id }) => where.includes(` ${id}.`))?.id;
  for (const secret of campaign.stage.secrets) {
    if (secret.knownTo?.includes(seat.user.name)) continue;
    if (secret.game && game && game !== secret.game) continue;
    const isShown = secret.isIn(text) || (card && secret.isInRows?.(rowsShown(campaign, seat, card), text));
    if (isShown && secret.isKept?.(campaign) !== false) campaign.fault(`leak: ${secret.name}, in ${where}`, account());
  }
}

function rowsShown(campaign: Campaign, seat: Seat, card: string): Step[] {
  return seat.cardFor(card).view.steps.map(({ id }) => campaign.records.get(card)!.steps[id]!);
}

/** By message, what its template has been given so far, and the words that came of each. */
const drawings = new WeakMap<object, { context: object; words: string }[]>();

/** Each viewer's context is worked out afresh, but the template needn't be run on the same one twice. */
function wordsOn({ message, context }: Card): string {
  const earlier = drawings.get(message) ?? [];
  const same = earlier.find((each) => equals(each.context, context));
  if (same) return same.words;
  const words = textOf(render("core/card", context));
  drawings.set(message, [...earlier.slice(-2), { context, words }]);
  return words;
}

function draw(campaign: Campaign, id: string): void {
  const record = campaign.records.get(id)!;
  const where = `the card of ${record.steps[0].action}`;
  if (record.plan.length > 0) campaign.fault(`unfinished: ${where}`, campaign.cardName(id));
  for (const seat of campaign.seats) {
    const card = seat.cardFor(id);
    if (!card.isVisible) continue;
    const { speaker, content } = card.message._source;
    checkShown(campaign, seat, where, `${speaker.alias} ${content} ${wordsOn(card)}`, id);
  }
}

/** All the words on a page of the chronicle. */
export function wordsOfPage({ name, _source }: any): string {
  return `${name}\n${textOf(_source.text.content)}`;
}

/** Each new page that a player can open. It may repeat what a card that was revealed to them says. */
function readChronicle(campaign: Campaign): void {
  const { world, pagesRead, revealed, stage } = campaign;
  for (const journal of world.all("JournalEntry")) {
    for (const page of journal.pages.contents.filter(({ uuid }) => !pagesRead.has(uuid))) {
      pagesRead.add(page.uuid);
      const text = wordsOfPage(page);
      if (UNFINISHED.test(text)) campaign.fault("garbled: the chronicle", text.slice(0, 700));
      for (const seat of [campaign.p1, campaign.p2].filter(({ user }) => journal.testUserPermission(user, "LIMITED"))) {
        const shown = () => seat.cards.filter(({ id }) => revealed.has(id));
        const isLeaked = (secret: Secret) =>
          secret.isIn(text) &&
          !secret.knownTo?.includes(seat.user.name) &&
          secret.isKept?.(campaign) !== false &&
          !shown().some((card) => secret.isIn(card.text));
        for (const { name } of stage.secrets.filter(isLeaked))
          campaign.fault(`leak: ${name}, in the chronicle`, `${seat.user.name} reads: ${text.slice(0, 700)}`);
      }
    }
  }
}

/** After each move: the cards that it changed, and with `all` the rest, whose words may follow the present too. */
export function drawCards(campaign: Campaign, { all = false } = {}): void {
  if (!campaign.isDrawn) return;
  for (const id of all ? campaign.inChat.map(([each]) => each) : campaign.undrawn) draw(campaign, id);
  campaign.undrawn.clear();
  readChronicle(campaign);
  for (const seat of campaign.seats)
    for (const notice of seat.notices.splice(0)) checkShown(campaign, seat, "a refusal", notice);
}
