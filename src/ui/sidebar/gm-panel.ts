import {
  answerRequest,
  askForRoll,
  askToClearChat,
  findActor,
  findCard,
  isWaiting,
  localize,
  type MessageDoc,
  peekAtCard,
  promptFor,
  readCard,
  recordsIn,
  sendAndFollowUp,
  staleCopies,
  startAction,
} from "../../engine";
import { client, inform, templatePath, viewer, world } from "../../foundry";
import { once } from "../buttons/act-button";
import { pickCondition } from "../conditions/picker";
import { type Game, gameWithId, offeredGames } from "../games/game";
import { orElse } from "../guard";
import { Panel } from "../panel";
import { GameChooser } from "../welcome/chooser";
import { offerSituations } from "../welcome/situations";
import { loadStarter } from "../welcome/starter";
import { startTour } from "../welcome/tours";
import { type PartyView, partyView } from "./party-view";

const REQUESTS_SHOWN = 20;
const REDRAW_MS = 100;

interface OpenRequest {
  card: string;
  step: number;
  name: string;
  text: string;
  answer: string | undefined;
}

function sharedAction(action: string): (owner: Game) => Promise<unknown> {
  return ({ id }) => startAction(client, action, null, { choices: { game: id }, withDialog: true });
}

/** What each of a game's buttons does. Any other is one of the game's own tools. */
const BUTTONS: Record<string, (owner: Game) => Promise<unknown>> = {
  request: (owner) => askForRoll(client, owner),
  passTime: sharedAction("core.passTime"),
  award: sharedAction("core.award"),
  endEvening: sharedAction("core.endEvening"),
  tour: startTour,
  situations: offerSituations,
  async starter(owner) {
    inform(localize("welcome.loaded", { count: await loadStarter(owner) }));
  },
};

/** The party, what is waiting and what is under way, for all of the chosen games. */
export class GmPanel extends Panel {
  static override DEFAULT_OPTIONS = {
    id: "sorceries-gm-panel",
    classes: ["panel", "gm-panel"],
    position: { width: 620 },
    window: { title: "SORCERIES.gm.title" },
    actions: {
      games: (): Promise<void> => GameChooser.open(),
      clearChat: (event: PointerEvent): Promise<void> => once("clear", event, () => askToClearChat(client, world)),
      refresh: (event: PointerEvent): Promise<void> =>
        once("refresh", event, () => startAction(client, "core.refresh", null, { choices: {}, withDialog: true })),
      press(event: PointerEvent, button: HTMLElement): Promise<void> {
        const { game: id = "", does = "" } = button.dataset;
        const owner = gameWithId(id);
        const tool = owner?.tools.find((each) => each.id === does);
        return once(`${id} ${does}`, event, async () => (owner && BUTTONS[does]?.(owner)) ?? tool?.open());
      },
      async addCondition(_event: PointerEvent, button: HTMLElement): Promise<void> {
        const actor = findActor(world, button.dataset.uuid);
        if (actor) await pickCondition(actor);
      },
      settle(event: PointerEvent, button: HTMLElement): Promise<void> {
        const { card = "", step, answer } = button.dataset;
        const message = findCard(world, card);
        return once(`${card} answer ${step}`, event, () =>
          message && answer
            ? answerRequest(client, message, Number(step), { button: 0, withDialog: !event.shiftKey })
            : sendAndFollowUp(client, { kind: "skip", card, step: Number(step) }),
        );
      },
    },
  };
  static override PARTS = { panel: { template: templatePath("core/gm-panel") } };

  static watch(): void {
    const redraw = foundry.utils.debounce(() => GmPanel.redraw(), REDRAW_MS);
    for (const change of ["create", "update", "delete"] as const) {
      for (const kind of ["Actor", "Item", "ActiveEffect", "ChatMessage"] as const)
        Hooks.on(`${change}${kind}`, () => redraw());
    }
    Hooks.on("updateSetting", () => redraw());
    Hooks.on("createSetting", () => redraw());
  }

  protected override async view(): Promise<{ requests: OpenRequest[]; games: PartyView[]; isStale: boolean }> {
    const games = await Promise.all(offeredGames().map((each) => orElse(() => [partyView(each)], [])));
    const isStale = (await orElse(() => staleCopies(world), [])).some(({ changes }) => changes.length > 0);
    return { requests: await openRequests(), games: games.flat(), isStale };
  }
}

/** The newest requests that nobody has answered. */
async function openRequests(): Promise<OpenRequest[]> {
  const hasRequests = (message: MessageDoc): boolean => {
    const { undoneBy, steps } = peekAtCard(message);
    return !undoneBy && recordsIn(steps).some(({ state }) => state === "open");
  };
  const cards = world.all("ChatMessage").filter(hasRequests).slice(-REQUESTS_SHOWN).toReversed();
  return (await Promise.all(cards.map((card) => orElse(() => requestsOn(card), [])))).flat();
}

function requestsOn(card: MessageDoc): OpenRequest[] {
  return (readCard(card)?.steps ?? []).flatMap((step, id) => {
    const prompt = isWaiting(world, step) && promptFor(viewer, step);
    return prompt
      ? [{ card: card.id, step: id, name: step.name, text: prompt.text, answer: prompt.answers[0]?.label }]
      : [];
  });
}
