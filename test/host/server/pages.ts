import { guess } from "../common/guesses";
import type { Source } from "../common/hierarchy";
import type { Manifest } from "../common/protocol";
import { escapeHTML } from "../common/utils";

const PLAIN_CONTROLS =
  "@layer blocks { :is(button, input, select, textarea, fieldset, table, h1, h2, h3, h4) { all: revert; } }";
const HIDDEN_WINS = "@layer exceptions { [hidden], .tab[data-tab]:not(.active) { display: none; } }";

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(title)} (preview)</title>
<link rel="icon" href="/icons/svg/d20.svg">
<link rel="stylesheet" href="/host/layout.css">
<link rel="stylesheet" href="/host/core.css" id="core-styles">
${head}
</head>
${body}
</html>`;
}

export function gamePage({ id, title, styles = [] }: Manifest, opposite: readonly string[]): string {
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "${encodeURI(`/systems/${id}/${src}`)}"${layer ? ` layer(${escapeHTML(layer)})` : ""};`;
  });
  if (!guess("coreStylesIntrude", opposite)) imports.push(PLAIN_CONTROLS);
  if (!guess("systemDisplayWins", opposite)) imports.push(HIDDEN_WINS);
  const head = `<style>${imports.join("\n")}</style>\n<script src="/jquery/jquery.min.js"></script>\n<script type="module" src="/client.js"></script>`;
  return page(title, head, `<body class="vtt game system-${escapeHTML(id)}"></body>`);
}

export function joinPage({ title }: Manifest, users: Source[]): string {
  const options = users.map(({ _id, name }) => `<option value="${escapeHTML(_id)}">${escapeHTML(name)}</option>`);
  return page(
    title,
    "",
    `<body class="join"><main><form id="join-game-form" method="get" action="/game">
<h1>${escapeHTML(title)}</h1>
<p>This is a preview, not Foundry Virtual Tabletop. Open it in several windows to play as several people.</p>
<label>User <select name="userid">${options.join("")}</select></label>
<label>Password (not used) <input type="password" name="password" form="none" autocomplete="off"></label>
<button type="submit" name="join">Join</button>
</form></main></body>`,
  );
}

/** Stands in for any of Foundry's own icons. */
export function standInIcon(path: string): string {
  const figure = path.includes("mystery-man")
    ? '<circle cx="32" cy="24" r="11"/><path d="M11 58a21 20 0 0 1 42 0z"/>'
    : '<path d="M32 11l18 10.5v21L32 53 14 42.5v-21z"/>';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<rect width="64" height="64" fill="#4a4857"/><g fill="#c9c7d4">${figure}</g></svg>`;
}
