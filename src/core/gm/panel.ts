import { once } from "../actions/button";
import { valueLabel } from "../chat/labels";
import { readCard } from "../chat/record";
import { answerRequest, promptFor, sendAndFollowUp } from "../chat/requests";
import { CardModel } from "../data/card";
import { type Game, gameOf } from "../game";
import { tokensOf } from "../public-face";
import { Panel } from "../sheets/panel";
import { statusLabel } from "../statuses";
import { templatePath } from "../templates";
import { t } from "../text";
import { GameChooser } from "../welcome/chooser";
import { offeredGames } from "../welcome/chosen";
import { loadStarter } from "../welcome/starter";
import { startTour } from "../welcome/tours";
import { askForRoll } from "./request";

const REQUESTS_SHOWN = 20;
const REDRAW_MS = 100;

/** What each of a game's buttons does. Any other is one of the game's own tools. */
const BUTTONS: Record<string, (owner: Game) => Promise<unknown>> = {
  request: askForRoll,
  tour: startTour,
  async starter(owner) {
    ui.notifications.info(t("welcome.loaded", { count: await loadStarter(owner) }));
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
      press(event: PointerEvent, button: HTMLElement): Promise<void> {
        const { game: id = "", does = "" } = button.dataset;
        const owner = gameOf(id);
        const tool = owner?.tools.find((each) => each.id === does);
        return once(`${id} ${does}`, event, async () => (owner && BUTTONS[does]?.(owner)) ?? tool?.open());
      },
      settle(event: PointerEvent, button: HTMLElement): Promise<void> {
        const { card = "", step, answer } = button.dataset;
        const message = game.messages.get(card);
        return once(`${card} answer ${step}`, event, () =>
          message && answer
            ? answerRequest(message, Number(step), 0, !event.shiftKey)
            : sendAndFollowUp({ kind: "skip", card, step: Number(step) }),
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

  protected override async view(): Promise<object> {
    return { requests: openRequests(), games: offeredGames().map(gameView) };
  }
}

/** The newest requests that nobody has answered. */
function openRequests(): object[] {
  const isWaiting = ({ system }: ChatMessage.Implementation): boolean =>
    system instanceof CardModel && !system.undoneBy && system.steps.some(({ state }) => state === "open");
  return game.messages
    .filter(isWaiting)
    .slice(-REQUESTS_SHOWN)
    .toReversed()
    .flatMap((card) =>
      (readCard(card)?.steps ?? []).flatMap((step, id) => {
        const prompt = step.state === "open" && promptFor(step);
        return prompt
          ? [{ card: card.id, step: id, name: step.name, text: prompt.text, answer: prompt.answers[0]?.label }]
          : [];
      }),
    );
}

function gameView(owner: Game): object {
  const { id, tools, playable } = owner;
  const actors = game.actors.filter((actor) => gameOf(actor.type) === owner);
  const played = actors.filter((actor) => actor.hasPlayerOwner);
  const party: Actor.Implementation[] =
    played.length > 0 ? played : actors.filter(({ type }) => playable.includes(type));
  const tokens = (game.scenes.active?.tokens.contents ?? []).flatMap(({ actor }) =>
    actor?.token && gameOf(actor.type) === owner ? [actor] : [],
  );
  // Ready characters that nobody has taken are not in play, unless the GM has put them on the scene.
  const isInPlay = (actor: Actor.Implementation): boolean =>
    !playable.includes(actor.type) || tokensOf(actor).length > 0;
  const busy = [...actors, ...tokens].filter(
    (actor) => !party.includes(actor) && isInPlay(actor) && owner.underway?.(actor).length,
  );
  return {
    id,
    name: t(`${id}.name`),
    party: [...party, ...busy].map((actor) => memberView(owner, actor)),
    tools: tools
      .filter((tool) => tool.id !== "newCharacter")
      .map((tool) => ({ ...tool, label: t(`${id}.tools.${tool.id}`) })),
  };
}

function memberView(owner: Game, actor: Actor.Implementation): object {
  const read = (path: string): unknown => foundry.utils.getProperty(actor.system, path);
  const bars = (owner.bars[actor.type] ?? []).map((path) => {
    const [value, max] = [Number(read(`${path}.value`)), Number(read(`${path}.max`))];
    return {
      label: valueLabel(owner.id, `${path}.value`),
      value,
      max,
      fill: Math.min(1, Math.max(0, value / max || 0)),
    };
  });
  const statuses = [...actor.statuses].map(statusLabel);
  return {
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    bars,
    tags: statuses,
    underway: owner.underway?.(actor),
  };
}
