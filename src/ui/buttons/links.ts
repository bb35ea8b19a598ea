// `[[/act street.save ability=body]]{Label}` and `[[/request …]]` in journals and item text.
import * as v from "valibot";
import {
  actionName,
  actionWithId,
  type ActorDoc,
  askForRoll,
  askOwnCharacters,
  choicesOfCharacter,
  type Data,
  findAction,
  findActor,
  nobody,
  owns,
  refuse,
  rulesOfAction,
  startAction,
} from "../../engine";
import { client, world } from "../../foundry";
import { useKeyboard } from "../forms/controls";
import { once } from "./act-button";

const LINK = /\[\[\/(act|request) (\w+\.\w+)([^\]]*)\]\](?:\{([^}]+)\})?/g;
const CHOICE = /(\w+)=(?:["“]([^"”]*)["”]|(\S+))/g;
const Literal = v.pipe(v.string(), v.parseJson(), v.union([v.number(), v.boolean()]));

export function registerLinks(): void {
  const links = { id: "sorceries-link", pattern: LINK, enricher: drawLink, onRender: bindLink };
  CONFIG.TextEditor.enrichers.push(links);
}

/** A link to an action that doesn't exist stays as it was typed. Only a game's own can be requested. */
function drawLink(
  [, kind = "", id = "", terms = "", label]: RegExpMatchArray,
  options?: { relativeTo?: unknown },
): HTMLElement | null {
  if (!(kind === "act" ? findAction(id) : rulesOfAction(id))) return null;
  const link = document.createElement("a");
  const icon = document.createElement("i");
  icon.className = `fa-solid ${kind === "act" ? "fa-dice-d20" : "fa-hand-point-right"}`;
  icon.ariaHidden = "true";
  const holder = options?.relativeTo instanceof Item ? options.relativeTo.actor : options?.relativeTo;
  Object.assign(link, { className: "sorceries-link", role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { kind, link: id, terms, holder: holder instanceof Actor ? holder.uuid : "" });
  link.append(icon, " ", label ?? actionName(id));
  return link;
}

function bindLink(element: HTMLElement): void {
  useKeyboard(element);
  element.addEventListener("click", (event) => {
    const { kind, link = "", terms = "", holder } = element.querySelector<HTMLElement>("[data-link]")?.dataset ?? {};
    event.stopPropagation();
    void once(`${link}${terms}`, event, () =>
      kind === "request" && game.user.isGM && !isNobodys(link)
        ? requestFor(link, choicesIn(terms))
        : run(link, choicesIn(terms), findActor(world, holder), !event.shiftKey),
    );
  });
}

function choicesIn(terms: string): Data {
  const pairs = [...terms.matchAll(CHOICE)].map(([, name = "", quoted, bare = ""]) => {
    const literal = v.safeParse(Literal, bare);
    return [name, quoted ?? (literal.success ? literal.output : bare)] as const;
  });
  return Object.fromEntries(pairs);
}

/** Runs it for whoever holds the text if they are this user's, and otherwise for characters that the user picks. */
async function run(id: string, choices: Data, holder: ActorDoc | null, withDialog: boolean): Promise<void> {
  if (isNobodys(id)) {
    await startAction(client, id, null, { choices, withDialog });
    return;
  }
  const isOwn = holder !== null && owns(client.user, holder);
  const actors = isOwn ? [holder] : await askOwnCharacters(client, id, actionName(id), { unlessOnlyOne: true });
  for (const actor of actors)
    await startAction(client, id, actor, { choices: choicesOfCharacter(actionWithId(id), choices, actor), withDialog });
}

/** An action such as letting time pass has no actor, so there is nobody to pick or to ask. */
function isNobodys(id: string): boolean {
  return actionWithId(id).actor === nobody;
}

function requestFor(action: string, choices: Data): Promise<void> {
  return askForRoll(client, rulesOfAction(action) ?? refuse("refusals.unknownAction", { id: action }), {
    action,
    choices,
  });
}
