import * as engine from "../../src/engine/index.ts";
import type { Seat } from "../memory/seat.ts";
import { Table } from "../memory/table.ts";
import { checkClaims } from "./checks/claims.ts";
import { goodsCounter } from "./checks/goods.ts";
import { checkWarnings, unableToAct } from "./checks/lapses.ts";
import { Luck } from "./luck.ts";
import type { Stage } from "./stage.ts";
import { type Difference, differences, documentsIn, type State, stateOf } from "./state.ts";

/** What one order did to one card. */
export interface CardChange {
  id: string;
  before: engine.CardRecord | undefined;
  after: engine.CardRecord;
}

/** A table at which every write is watched. */
export class Campaign extends Table {
  /** What holds for the whole campaign, such as which actions it favours. */
  readonly luck: Luck;
  start: State = new Map();
  /** Each card as it stands, or as it stood when the chat was cleared, oldest first. */
  readonly records = new Map<string, engine.CardRecord>();
  /** What has been changed by no card: by hand, or by the clock. */
  readonly edits: Difference[] = [];
  /** The cards that have changed since they were last drawn. */
  readonly undrawn = new Set<string>();
  /** The journals' pages that have been read for secrets. */
  readonly pagesRead = new Set<string>();
  /** The cards that someone has chosen to show to all. */
  readonly revealed = new Set<string>();
  /** The number of the card that a story calls each by. */
  readonly numbers = new Map<string, number>();
  /** What was done, in words. */
  readonly story: string[] = [];
  /** The first account of each kind of fault. */
  readonly faults = new Map<string, { account: string; move: number }>();
  readonly reached = new Set<string>();
  /** The orders that the applier has carried out. */
  actions = 0;
  movesMade = 0;
  /** Shrinking saves the time of drawing, if that can't show the fault that it is after. */
  isDrawn = true;
  hasHandEdits = false;
  /** Only some campaigns act on the actors that unlinked tokens follow, since check 7 can't count those cards. */
  playsOriginals = false;
  /** The conditions that outlive their reason because a person put things so. */
  readonly excused = new Set<string>();
  #state: State = new Map();
  readonly #written = new Set<string>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly stage: Stage,
    seed: number,
  ) {
    super({ saved: JSON.parse(stage.saved) });
    this.luck = new Luck(seed);
    this.world.random.restart(seed);
    for (const { key, default: usual } of stage.games.flatMap(({ settings = [] }) => settings))
      if (typeof usual === "boolean") this.world.settings.set(key, this.luck.has(key, 0.6));
  }

  /** All before this was setting up. */
  begin(): void {
    this.start = stateOf(this.world);
    this.#state = new Map(this.start);
    const countGoods = goodsCounter(this);
    this.world.onWrite = (uuid) => {
      this.#written.add(uuid);
      if (uuid.startsWith("ChatMessage.")) countGoods(this.world.find(uuid));
    };
  }

  /** The records of the cards that haven't been cleared. */
  get inChat(): [string, engine.CardRecord][] {
    return [...this.records].filter(([id]) => engine.findCard(this.world, id));
  }

  get seats(): Seat[] {
    return [this.gm, this.p1, this.p2];
  }

  /** The uuids of the actors that unlinked tokens follow. */
  get originals(): string[] {
    return this.world.activeScene.tokens.contents.flatMap((token) => (token.actorLink ? [] : `Actor.${token.actorId}`));
  }

  leavesAlone(uuid: any): boolean {
    return !this.playsOriginals && this.originals.includes(uuid);
  }

  /** `kind` is the same for any two faults that are likely to have one cause. */
  fault(kind: string, account: string): void {
    if (!this.faults.has(kind)) this.faults.set(kind, { account, move: this.movesMade });
  }

  tell(line: string): void {
    this.story.push(line);
  }

  cardName(id: string): string {
    return `card ${this.numbers.get(id)} (${this.records.get(id)?.steps[0].action})`;
  }

  get state(): State {
    this.#noteEdits();
    return this.#state;
  }

  override deliver(order: engine.Order, sender: Seat): Promise<engine.Receipt> {
    const done = this.#queue.then(() => this.#watch(order, sender));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #watch(order: engine.Order, sender: Seat): Promise<engine.Receipt> {
    this.#noteEdits();
    const unable = unableToAct(this.world);
    const receipt = await super.deliver(order, sender);
    if (receipt && "card" in receipt) this.actions++;
    if (receipt && "card" in receipt && order.kind === "reveal") this.revealed.add(receipt.card);
    const { cards, changes } = this.#takeWrites();
    checkClaims(this, cards, changes);
    checkWarnings(this, cards, unable);
    return receipt;
  }

  #noteEdits(): void {
    this.edits.push(...this.#takeWrites().changes);
  }

  #takeWrites(): { cards: CardChange[]; changes: Difference[] } {
    const cards: CardChange[] = [];
    const changes: Difference[] = [];
    for (const uuid of this.#written) {
      if (uuid.startsWith("ChatMessage.")) {
        if (this.world.find(uuid)) cards.push(this.#takeCard(this.world.find(uuid)));
      } else {
        const now = documentsIn(this.world, uuid);
        changes.push(...differences(this.#state.get(uuid), now));
        this.#state.set(uuid, now);
      }
    }
    this.#written.clear();
    return { cards, changes };
  }

  #takeCard(message: any): CardChange {
    const { id } = message;
    const [before, after] = [this.records.get(id), engine.checkedCard(message)];
    if (!after) throw new Error("A card can't be read.");
    if (!before) this.tell(`  → card ${this.numbers.set(id, this.numbers.size + 1).size}: ${after.steps[0].action}`);
    this.records.set(id, after);
    this.undrawn.add(id);
    for (const { action, state } of after.steps) if (state === "applied") this.reached.add(action);
    return { id, before, after };
  }
}
