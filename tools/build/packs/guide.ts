import { createHash } from "node:crypto";
import Handlebars from "handlebars";
import { Marked, type Token, type Tokens } from "marked";
import type { PackDocument } from "./documents.ts";

const HTML_FORMAT = 1;

// The repository's other files aren't there in Foundry, so what points at them becomes text.
const markdown = new Marked({
  renderer: {
    image: ({ text }): string => Handlebars.escapeExpression(text),
    link({ href, tokens }): string | false {
      return URL.canParse(href) ? false : this.parser.parseInline(tokens);
    },
  },
});

/** A game's manual as a journal: its H1 is the name, and each H2 starts a page. */
export function guideJournal(game: string, text: string): PackDocument {
  let title: string | undefined;
  let section = { name: "Introduction", body: [] as Token[] };
  const sections = [section];

  for (const token of markdown.lexer(text)) {
    if (isHeading(token, 1) && title === undefined) {
      title = plainText(token.tokens);
    } else if (isHeading(token, 2)) {
      section = { name: plainText(token.tokens), body: [] };
      sections.push(section);
    } else if (token.type !== "space") {
      section.body.push(token);
    }
  }
  if (title === undefined) throw new Error("the guide needs a title: a line that starts with one #.");

  const pages = sections
    .filter(({ body }, index) => index > 0 || body.length > 0)
    .map(({ name, body }) => ({
      _id: stableId(`${game}/${name}`),
      name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: markdown.parser(body) },
    }));
  return { _id: stableId(game), name: title, pages };
}

function isHeading(token: Token, depth: number): token is Tokens.Heading {
  return token.type === "heading" && token.depth === depth;
}

function plainText(tokens: Token[]): string {
  return tokens
    .map((token) => {
      if ("tokens" in token && token.tokens) return plainText(token.tokens);
      return "text" in token ? String(token.text) : "";
    })
    .join("");
}

/** Links to a page keep working for as long as its heading stays the same. */
function stableId(seed: string): string {
  return createHash("sha256").update(seed).digest("hex").slice(0, 16);
}
