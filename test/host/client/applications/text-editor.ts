import type { Data } from "../../common/objects";
import { CONFIG, type Enricher } from "../core/config";
import { h, icon } from "../core/dom";
import { Roll } from "../dice/roll";
import type { BaseDocument, DragData } from "../documents/document";
import { fromUuid } from "../documents/uuid";
import { activateLinks } from "./links";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  links?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: object;
  relativeTo?: BaseDocument;
}

const CONTENT_LINKS: Enricher = {
  pattern: /@(UUID|Actor|Item|JournalEntry|RollTable|Macro|Compendium)\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g,
  async enricher([, type, target, name], { relativeTo }: EnrichOptions) {
    const document = await fromUuid(type === "UUID" ? target : `${type}.${target}`, { relative: relativeTo });
    return (
      document?.toAnchor({ name }) ?? h("a", { class: "content-link broken" }, icon("fa-link-slash"), name ?? target)
    );
  },
};

const HYPERLINKS: Enricher = {
  pattern: /https?:\/\/[^\s<]+/gi,
  enricher: ([address]) => Promise.resolve(h("a", { class: "hyperlink", href: address, target: "_blank" }, address)),
};

const INLINE_ROLLS: Enricher = {
  pattern: /\[\[(\/(?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll) )?([^/].*?)\]\](?:\{([^}]+)\})?/g,
  async enricher([, command, source = "", label], { rollData = {} }: EnrichOptions) {
    const formula = Roll.replaceFormulaData(source.split("#")[0]!.trim(), rollData, { missing: "0" });
    if (!Roll.validate(formula)) return null;
    if (command)
      return h(
        "a",
        { class: "inline-roll roll", "data-command": command, "data-formula": formula },
        icon("fa-dice-d20"),
        label ?? formula,
      );
    const { total } = await Roll.create(formula).evaluate({ allowInteractive: false });
    return h(
      "a",
      { class: "inline-roll inline-result", "data-tooltip-text": formula },
      icon("fa-dice-d20"),
      String(total),
    );
  },
};

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Nothing is sanitised here. */
  static async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, links = true, rolls = true, custom = true } = options;
    const holder = Object.assign(h("template"), { innerHTML: content ?? "" });
    if (!secrets)
      for (const secret of holder.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    const enrichers = [
      documents && CONTENT_LINKS,
      links && HYPERLINKS,
      rolls && INLINE_ROLLS,
      ...(custom ? CONFIG.TextEditor.enrichers : []),
    ];
    for (const enricher of enrichers) if (enricher) await enrich(holder.content, enricher, options);
    return holder.innerHTML;
  }

  static getDragEventData(event: DragEvent): DragData & Data {
    try {
      return JSON.parse(event.dataTransfer!.getData("text/plain")) as Data;
    } catch {
      return {};
    }
  }
}

async function enrich(
  root: Node,
  { id, pattern, enricher, onRender }: Enricher,
  options: EnrichOptions,
): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const node of texts) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const element = await enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id && onRender ? h("enriched-content" as "span", { enricher: id }, element) : element);
    }
  }
}

class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

export function activateEnrichedContent(): void {
  customElements.define("enriched-content", EnrichedContentElement);
  activateLinks(document);
}
