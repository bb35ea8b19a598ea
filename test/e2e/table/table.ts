import type { Browser } from "@playwright/test";
import { Seat } from "./seat.ts";
import { TEST_WORLD, type Venue } from "./venue.ts";

/** Foundry's own complaints about the machine, which say nothing of the system. */
const NOISE = /hardware acceleration|screen resolution|usable window dimensions|WebGL|GL Driver/i;

/** The people at one world. They stay seated from one test to the next, since joining is slow. */
export class Table {
  readonly seats: Seat[] = [];
  /** Errors and warnings from every browser's console. A test that leaves any here fails. */
  readonly problems: string[] = [];
  /** The parts of Foundry's API that the system has used, where the host records them. */
  readonly touched = new Set<string>();

  constructor(
    private readonly browser: Browser,
    private readonly venue: Venue,
  ) {}

  /** This user's seat. They join if they aren't here. */
  async seat(user: string): Promise<Seat> {
    return this.seats.find((seat) => seat.user === user) ?? this.join(user);
  }

  /**
   * Opens one more tab, even for a user who has one. What greets a new user is closed, unless `welcome` is set.
   * `locale` is the browser's, and `language` is the one chosen in Foundry.
   */
  async join(user: string, { locale = "en-GB", language = "", welcome = false } = {}): Promise<Seat> {
    const context = await this.browser.newContext({
      viewport: { width: 1440, height: 900 },
      locale,
      reducedMotion: "reduce",
    });
    const page = await context.newPage();
    page.setDefaultTimeout(process.env.QUICK ? 4000 : 20_000);
    page.on("pageerror", (error) => this.problems.push(`${user}: ${error.stack}`));
    page.on("console", (message) => {
      const isProblem = ["error", "warning"].includes(message.type()) && !NOISE.test(message.text());
      if (isProblem) this.problems.push(`${user}: ${message.text()} ${message.location().url}`);
    });
    if (language) await page.addInitScript((chosen) => (localStorage["core.language"] ??= chosen), `"${language}"`);
    await this.venue.logIn(page, user);
    await page.waitForFunction(() => globalThis.game?.ready, null, { timeout: 90_000 });
    const [world, system] = await page.evaluate(() => [game.world.id, game.system.id]);
    if (world !== TEST_WORLD || system !== "sorceries") {
      await context.close();
      throw new Error(`These tests erase their world, so they run only in "${TEST_WORLD}". This is "${world}".`);
    }
    const seat = new Seat(page, user);
    const isGreeted = () =>
      game.user.isGM && game.actors.size === 0 && game.settings.get("sorceries", "games").length === 0;
    if (!welcome && (await seat.run(isGreeted))) await seat.close(page.locator(".chooser"));
    if (!welcome) await seat.closeUserConfig();
    this.seats.push(seat);
    return seat;
  }

  /** Closes a tab, and waits until the others know. */
  async leave(seat: Seat): Promise<void> {
    await this.noteTouched(seat);
    this.seats.splice(this.seats.indexOf(seat), 1);
    await seat.page.context().close();
    if (this.seats.some(({ user }) => user === seat.user)) return;
    for (const { page } of this.seats)
      await page.waitForFunction((name) => !game.users.getName(name).active, seat.user);
  }

  async noteTouched(seat: Seat): Promise<void> {
    const names = await seat.run(() => (location.search.includes("record=1") ? previewHost.touched() : []));
    for (const name of names) this.touched.add(name);
  }

  /** Leaves an empty world with one scene, a Gamemaster, and any players who were here. */
  async clear(): Promise<void> {
    for (const seat of this.seats.filter(({ user }) => !user.startsWith("Player")).slice(1)) await this.leave(seat);
    for (const seat of this.seats) await tidy(seat);
    const gm = await this.seat("Gamemaster");
    await gm.run(emptyWorld);
    for (const { page } of this.seats) {
      await page.waitForFunction(() => game.actors.size + game.messages.size + game.items.size === 0);
    }
  }

  async close(): Promise<void> {
    for (const seat of this.seats.splice(0)) await seat.page.context().close();
    await this.venue.close();
  }
}

async function tidy(seat: Seat): Promise<void> {
  await seat.closeWindows();
  await seat.willRoll();
  await seat.setMode("public");
  await seat.setTheme("light");
  await seat.sidebar("chat");
  await seat.run(async () => {
    ui.notifications.clear();
    await ui.chat.scrollBottom();
    foundry.nue.Tour.activeTour?.exit();
    delete game.dice3d;
    await game.settings.set("core", "diceConfiguration", {});
    await game.user.unsetFlag("sorceries", "drafts");
  });
}

async function emptyWorld(): Promise<void> {
  for (const [name, role] of Object.entries({ Assistant: 3, Player1: 1, Player2: 1 })) {
    if (!game.users.getName(name)) await User.implementation.create({ name, role });
  }
  for (const user of game.users) await user.update({ character: null });
  const scene = game.scenes.active ?? (await Scene.implementation.create({ name: "Scene", active: true }));
  // With the actors gone first, the end of a fight has no condition to end and no crowd to clear away.
  for (const kind of [
    "Actor",
    "Combat",
    "ChatMessage",
    "Item",
    "RollTable",
    "JournalEntry",
    "Cards",
    "Macro",
    "Folder",
  ]) {
    const ids = game.collections.get(kind).map(({ id }) => id);
    if (ids.length > 0) await CONFIG[kind].documentClass.deleteDocuments(ids);
  }
  // Most scenarios give the players no token to see through.
  await scene.update({ name: "Scene", tokenVision: false });
  await Scene.implementation.deleteDocuments(game.scenes.filter((each) => each !== scene).map(({ id }) => id));
  await scene.deleteEmbeddedDocuments("Token", [...scene.tokens.keys()]);
  for (const { namespace, key, scope, default: usual } of game.settings.settings.values()) {
    const isOurs = namespace === "sorceries" && scope === "world" && key !== "schemaVersion";
    if (isOurs && JSON.stringify(game.settings.get(namespace, key)) !== JSON.stringify(usual)) {
      await game.settings.set(namespace, key, usual);
    }
  }
}
