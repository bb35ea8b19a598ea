import { expect } from "vitest";
import * as engine from "../../src/engine/index.ts";
import { mergeObject } from "../host/common/objects.ts";
import { Card } from "./card.ts";
import { Dialog } from "./dialog.ts";
import { DiceCup } from "./random.ts";
import { packSources } from "./system.ts";
import type { Table } from "./table.ts";
import { onTheWire } from "./wire.ts";
import type { MemoryWorld } from "./world.ts";

const NO_LISTENER = (_event: engine.ActionEvent) => {};

/** One user at a table in memory. It is the engine's client, and has what the browser tests' seats have. */
export class Seat implements engine.Client {
  readonly world: MemoryWorld;
  readonly cup: DiceCup;
  /** The warnings that this user has been shown. */
  readonly notices: string[] = [];
  /** Who was shown each throw of theirs in 3D, by id. Nobody listed means everybody. */
  readonly shownDice: string[][] = [];
  chosenMode: engine.Mode = "public";
  #targets: string[] = [];
  #dialog: Dialog | undefined;
  #work: Promise<any> = Promise.resolve();
  #onDialog = () => {};

  constructor(
    readonly table: Table,
    readonly user: any,
  ) {
    this.world = table.world;
    this.cup = new DiceCup(this.world.random);
  }

  /** The uuids of the actors whose tokens this user has selected. */
  selected: string[] = [];

  get screen(): engine.Screen {
    const scene = this.world.activeScene;
    const combats = this.world.all("Combat");
    return {
      scene,
      combat: combats.find(({ active }) => active) ?? combats[0],
      tokensInSight: scene?.tokens.contents.filter(({ hidden }) => this.user.isGM || !hidden) ?? [],
      selected: this.selected.flatMap((uuid) => this.world.find(uuid) ?? []),
      targeted: this.#targets.flatMap((uuid) => this.world.find(uuid) ?? []),
    };
  }

  async saved(): Promise<void> {}

  showDialog(question: engine.Question): Promise<any> {
    return new Promise((settle) => {
      this.#dialog = new Dialog(this, question, settle);
      this.#onDialog();
    });
  }

  async throwDice(thrown: engine.Throw, { whisper }: engine.Audience) {
    this.shownDice.push(whisper);
    return this.cup.throw(thrown);
  }

  async landsAtOnce(): Promise<boolean> {
    return true;
  }

  send(order: engine.Order) {
    return this.table.deliver(onTheWire(order), this);
  }

  warn(message: string): void {
    this.notices.push(message);
  }

  beforeAction = (_event: engine.ActionEvent) => true;
  afterAction = NO_LISTENER;

  get hasListeners(): boolean {
    return this.afterAction !== NO_LISTENER;
  }

  /** Begins some work. It resolves to the card when that is done and the clock is still, or to `null` at a dialog. */
  start(work: () => Promise<unknown>): Promise<Card | null> {
    return this.resume(() => (this.#work = engine.catchRefusal(this, work)));
  }

  async resume(go: () => unknown): Promise<Card | null> {
    this.#dialog = undefined;
    const asked = new Promise<void>((resolve) => (this.#onDialog = resolve));
    go();
    const message = await Promise.race([this.#work, asked]);
    await this.table.settle();
    return message?.id ? this.cardFor(message.id) : null;
  }

  get hasDialog(): boolean {
    return this.#dialog !== undefined;
  }

  get dialog(): Dialog {
    if (!this.#dialog) throw new Error(`${this.user.name} has no dialog open. Last told: ${this.notices.at(-1)}`);
    return this.#dialog;
  }

  /** Runs an action as a macro would. `null` if it is refused. */
  act(action: string, actor: string | null, choices: object = {}): Promise<Card | null> {
    return this.start(() =>
      engine.startAction(this, action, this.world.find(actor ?? ""), { choices: { ...choices }, withDialog: false }),
    );
  }

  /** Opens an action's dialog, as its button would. */
  async open(action: string, actor: string | null, choices: object = {}): Promise<Dialog> {
    await this.start(() =>
      engine.startAction(this, action, this.world.find(actor ?? ""), { choices: { ...choices }, withDialog: true }),
    );
    return this.dialog;
  }

  typeInBar(actor: string, bar: string, typed: number, { isChange = true } = {}) {
    return this.start(() => engine.editBar(this, this.world.find(actor), bar, typed, isChange));
  }

  /** The cards that this user can see. */
  get cards(): Card[] {
    const cards = this.world.all("ChatMessage").filter(({ type }) => type === "card");
    return cards.map(({ id }) => this.cardFor(id)).filter((card) => card.isVisible);
  }

  /** The newest of them. */
  get card(): Card {
    return this.cards.at(-1)!;
  }

  cardFor(card: string | Card | null): Card {
    return new Card(this, typeof card === "string" ? card : card!.id);
  }

  /** Fixes this user's next dice: `willRoll(d(20, 7), d(6, 3, 4))`. Hidden dice are the GM's. */
  willRoll(...dice: { sides: number; face: number }[][]): void {
    this.cup.planned = dice.flat();
  }

  setSetting(key: string, value: unknown): Promise<void> {
    return this.world.setSetting(key, value);
  }

  setMode(mode: engine.Mode): void {
    this.chosenMode = mode;
  }

  /** Targets the tokens of these actors, and no others. */
  target(...uuids: string[]): void {
    this.#targets = uuids;
  }

  read(uuid: string, path: string): any {
    return this.world.read(uuid, path);
  }

  /** Asserts that a document's properties have these values. */
  sees(uuid: string, expected: Record<string, unknown>): void {
    expect(Object.fromEntries(Object.keys(expected).map((path) => [path, this.read(uuid, path)]))).toEqual(expected);
  }

  async update(uuid: string, changes: object): Promise<void> {
    await this.world.update([{ document: this.world.find(uuid), changes }]);
    await this.table.settle();
  }

  async delete(uuid: string): Promise<void> {
    await this.world.delete([this.world.find(uuid)]);
    await this.table.settle();
  }

  /** Creates a world document, and gives its uuid. `rights` maps users' names to ownership levels. */
  create(kind: string, data: object, rights: Record<string, number> = {}): Promise<string> {
    const idOf = (name: string) => this.world.all("User").find((user) => user.name === name)?.id ?? name;
    const ownership = Object.fromEntries(Object.entries(rights).map(([name, level]) => [idOf(name), level]));
    return this.createIn(null, kind, mergeObject({ ownership }, data));
  }

  async createIn(parent: string | null, kind: string, data: object): Promise<string> {
    const source = { _id: this.world.newId(), ...data };
    await this.world.create(kind, this.world.find(parent ?? ""), [source]);
    await this.table.settle();
    return [parent, kind, source._id].filter(Boolean).join(".");
  }

  /** The uuid of a compendium's entry, by name. */
  entry(pack: string, name: string): string {
    const found = [...packSources].find(
      ([, each]) => each.pack === `sorceries.${pack}` && each.source.name === name && each.documentName !== "Folder",
    );
    if (!found) throw new Error(`${pack} has nothing called ${name}.`);
    return found[0];
  }

  /** Imports a compendium's entry by name, and gives the copy's uuid. An actor keeps its id, which others may name. */
  async import(pack: string, name: string, owner?: string): Promise<string> {
    const original = await this.world.load(this.entry(pack, name));
    const keepsId = original.documentName === "Actor" && !this.world.find(`Actor.${original.id}`);
    const source = { ...this.world.dataForCopy(original), ...(keepsId && { _id: original.id }) };
    return this.create(original.documentName, source, owner ? { [owner]: 3 } : {});
  }

  /** Gives an actor a copy of a compendium's item. */
  async give(actor: string, pack: string, name: string): Promise<string> {
    const copy = this.world.dataForCopy(await this.world.load(this.entry(pack, name)));
    return this.createIn(actor, "Item", { ...copy, sort: engine.nextSort(this.world.find(actor)) });
  }

  /** Puts a token on the scene, and gives the uuid of the token's actor. */
  async placeToken(actor: string, data: object = {}): Promise<string> {
    const { id, prototypeToken } = this.world.find(actor);
    const token = await this.createIn(this.world.activeScene.uuid, "Token", {
      ...prototypeToken,
      actorId: id,
      ...data,
    });
    return this.world.find(token).actor.uuid;
  }

  /** The uuid of one of an actor's items. */
  itemOf(actor: string, name: string): string {
    return this.world.find(actor).items.contents.find((item) => item.name === name).uuid;
  }
}
