// Carries commands to the applier, and receipts back.
import * as v from "valibot";
import { Command, type GoesOn, isUnfinished, localize, type Order, progressOf, Receipt, Refusal } from "../../engine";
import { migrateWorld } from "../migrations/migrate-world";
import { engineDoc } from "../world/documents";
import { world } from "../world/world";
import { applier } from "./applier";
import { emit, listen } from "./channel";
import { claim, holdsClaim, Replaced } from "./claim";
import { answerRollCalls } from "./roll-call";
import { inPlayersTurn, watchTurns } from "./turns";

/** A command is sent again at this interval until it has a receipt. */
const RESEND_MS = 1000;
/** Another tab of the GM takes over when a command has gone unheard this many times. */
const TRIES_TO_TAKE_OVER = 3;
const TRIES_TO_GIVE_UP = 15;
/** How long a card may stay unfinished before the GM's tabs suspect that its applier is gone. */
const STALLED_MS = 4000;
const RECEIPTS_KEPT = 200;
/** The writes after which a command is most often done. After any other, its sender waits for the next or the receipt. */
const PROGRESS_HOOKS = [
  "createChatMessage",
  "updateChatMessage",
  "updateActor",
  "updateItem",
  "updateCombatant",
] as const;

const SocketMessage = v.variant("type", [
  v.object({ type: v.literal("command"), command: Command }),
  v.object({ type: v.literal("heard"), id: v.string() }),
  v.object({ type: v.literal("receipt"), id: v.string(), receipt: Receipt }),
]);
type SocketMessage = v.InferOutput<typeof SocketMessage>;

/** This tab's commands that have no receipt yet. */
const awaited = new Map<string, (receipt: Receipt) => void>();
/** For each of them, what the world shows of it. */
const progress = new Map<string, () => Receipt | undefined>();
/** How often each command has been sent since the applier last said that it heard it. */
const unheard = new Map<string, number>();
/** The commands that this tab is applying (`undefined`) or has lately applied. */
const receipts = new Map<string, Receipt | undefined>();

export async function startRelay(): Promise<void> {
  listen(SocketMessage, receive);
  watchTurns();
  answerRollCalls();
  for (const hook of PROGRESS_HOOKS) Hooks.on(hook, noteProgress);
  const resume = (): void => {
    if (game.messages.some(isUnfinished) && (game.user.isActiveGM || !game.users.activeGM))
      void sendToApplier({ kind: "resume" });
  };
  const watch = (card: ChatMessage.Implementation): void => {
    if (game.user.isGM && isUnfinished(card)) setTimeout(() => isUnfinished(card) && resume(), STALLED_MS);
  };
  Hooks.on("createChatMessage", watch);
  Hooks.on("updateChatMessage", watch);
  Hooks.on("userConnected", resume);
  // An imported scene's tokens may be in an older format.
  Hooks.on("createScene", () => holdsClaim() && void applier.inTurn(migrateWorld));
  // The newest tab takes the queue, so a GM who reloads is not kept waiting for their old one.
  await applier.inTurn(async () => {
    if (game.user.isGM) await claim();
    if (holdsClaim()) await migrateWorld();
  });
  resume();
}

/** Has an order carried out exactly once, by whichever tab is the applier by then. */
export function sendToApplier(order: Order, goesOn?: GoesOn): Promise<Receipt> {
  const command = { id: foundry.utils.randomID(), order };
  progress.set(command.id, progressOf(world, command, goesOn));
  return new Promise((resolve) => {
    const timer = setInterval(() => deliver(command), RESEND_MS);
    awaited.set(command.id, (receipt) => {
      clearInterval(timer);
      awaited.delete(command.id);
      progress.delete(command.id);
      unheard.delete(command.id);
      resolve(receipt);
    });
    deliver(command);
  });
}

function noteProgress(): void {
  for (const [id, check] of progress) {
    // A tab that is its own applier has no round trip to save.
    const receipt = receipts.has(id) ? undefined : check();
    if (receipt) awaited.get(id)?.(receipt);
  }
}

function deliver(command: Command): void {
  if (!game.users.activeGM && wasBegun(command)) {
    awaited.get(command.id)?.({ refusal: localize("refusals.unfinished") });
  } else if (holdsClaim() || !game.users.activeGM) {
    apply(command, game.user, false);
  } else if ((unheard.get(command.id) ?? 0) >= TRIES_TO_GIVE_UP) {
    awaited.get(command.id)?.({ refusal: localize("refusals.noAnswer") });
  } else {
    emit({ type: "command", command } satisfies SocketMessage);
    standBy(command.id);
  }
}

/** Whether a GM who has since left wrote this command's plan, and didn't finish it. */
function wasBegun({ id, order }: Command): boolean {
  const card = game.messages.get("card" in order ? order.card : id);
  return card !== undefined && card.author?.id !== game.user.id && isUnfinished(card);
}

function receive(message: SocketMessage, sender: User.Implementation): void {
  if (message.type === "command") {
    if (holdsClaim()) apply(message.command, sender, true);
    else if (game.user.isActiveGM) standBy(message.command.id);
  } else if (sender.isGM) {
    unheard.delete(message.id);
    if (message.type === "receipt") awaited.get(message.id)?.(message.receipt);
  }
}

/** Counts tries rather than seconds, because a browser slows the timers of a background tab. */
function standBy(id: string): void {
  const tries = (unheard.get(id) ?? 0) + 1;
  unheard.set(id, tries);
  if (game.user.isActiveGM && tries % TRIES_TO_TAKE_OVER === 0) void claim();
}

function apply(command: Command, sender: User.Implementation, isRemote: boolean): void {
  const { id } = command;
  const reply = (receipt: Receipt | undefined): void => {
    const message: SocketMessage = receipt === undefined ? { type: "heard", id } : { type: "receipt", id, receipt };
    if (isRemote) emit(message);
    else if (receipt !== undefined) awaited.get(id)?.(receipt);
  };
  unheard.delete(id);
  reply(receipts.get(id));
  if (receipts.has(id)) return;
  receipts.set(id, undefined);
  const carryOut = (): Promise<Receipt> => applier.enqueue(command, engineDoc("User", sender));
  void (game.users.activeGM ? carryOut() : inPlayersTurn(carryOut)).catch(failureReceipt).then((receipt) => {
    // With no receipt, the sender tries again and the next applier answers.
    if (receipt === undefined) return receipts.delete(id);
    receipts.set(id, receipt);
    reply(receipt);
    return forgetOldestReceipt();
  });
}

function forgetOldestReceipt(): boolean {
  const [oldest] = receipts;
  return receipts.size > RECEIPTS_KEPT && oldest?.[1] !== undefined && receipts.delete(oldest[0]);
}

function failureReceipt(error: unknown): Receipt | undefined {
  if (error instanceof Replaced || (game.users.activeGM && !holdsClaim())) return undefined;
  if (error instanceof Refusal) return { refusal: error.message, phrase: error.phrase };
  console.error(error);
  return { refusal: localize("refusals.failed"), phrase: ["refusals.failed"] };
}
