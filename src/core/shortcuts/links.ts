// `[[/act street.save ability=body]]{Label}` and `[[/request …]]` in journals and item text.
import * as v from "valibot";
import { startAction } from "../actions/act";
import { textKey } from "../actions/action";
import { once } from "../actions/button";
import { askOwnCharacters } from "../actions/own-characters";
import { gameOf } from "../game";
import { requestFor } from "../gm/request";
import type { Data } from "../ledger/change";
import { findActor } from "../lookup";
import { refuse } from "../refusal";
import { useKeyboard } from "../sheets/controls";
import { t } from "../text";

const LINK = /\[\[\/(act|request) ([a-z]+\.\w+)([^\]]*)\]\](?:\{([^}]+)\})?/g;
const CHOICE = /(\w+)=(?:["“]([^"”]*)["”]|(\S+))/g;
const Literal = v.pipe(v.string(), v.parseJson(), v.union([v.number(), v.boolean()]));

export function registerLinks(): void {
  const links = { id: "sorceries-link", pattern: LINK, enricher: drawLink, onRender: bindLink };
  CONFIG.TextEditor.enrichers.push(links);
}

/** A link to an action that doesn't exist stays as it was typed. */
function drawLink(
  [, kind = "", id = "", terms = "", label]: RegExpMatchArray,
  options?: { relativeTo?: unknown },
): HTMLElement | null {
  if (!gameOf(id)?.actions.some((action) => action.id === id)) return null;
  const link = document.createElement("a");
  const icon = document.createElement("i");
  icon.className = `fa-solid ${kind === "act" ? "fa-dice-d20" : "fa-hand-point-right"}`;
  icon.ariaHidden = "true";
  const holder = options?.relativeTo instanceof Item ? options.relativeTo.actor : options?.relativeTo;
  Object.assign(link, { className: "sorceries-link", role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { kind, link: id, terms, holder: holder instanceof Actor ? holder.uuid : "" });
  link.append(icon, " ", label ?? t(`${textKey(id)}.name`));
  return link;
}

function bindLink(element: HTMLElement): void {
  useKeyboard(element);
  element.addEventListener("click", (event) => {
    const { kind, link = "", terms = "", holder } = element.querySelector<HTMLElement>("[data-link]")?.dataset ?? {};
    event.stopPropagation();
    void once(`${link}${terms}`, event, () =>
      kind === "request" && game.user.isGM
        ? requestFor(link, choicesIn(terms))
        : run(link, choicesIn(terms), findActor(holder), !event.shiftKey),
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
async function run(id: string, choices: Data, holder: Actor.Implementation | null, ask: boolean): Promise<void> {
  const actors = holder?.isOwner
    ? [holder]
    : await askOwnCharacters(id, t(`${textKey(id)}.name`), { unlessOnlyOne: true });
  for (const actor of actors) {
    const { item: name } = choices;
    const item =
      typeof name === "string" &&
      (actor.items.getName(name) ?? refuse("refusals.noSuchItem", { name: actor.name, item: name }));
    await startAction(id, actor, { choices: { ...choices, ...(item && { item }) }, ask });
  }
}
