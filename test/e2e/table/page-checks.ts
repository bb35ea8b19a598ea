// These run in the browser, so they can call only one another. Each check gives the faults that it finds in some pages.

export async function findFaults(part: Element, { theme, names }: { theme: string; names: readonly string[] }) {
  const OURS = ".page, .card, .tools, .turn";
  const shown = () => [...part.querySelectorAll(OURS)].filter((each) => each.checkVisibility());
  const deadline = Date.now() + 10_000;
  while (shown().length === 0 || !document.body.matches(`.theme-${theme}`)) {
    // A card's element is replaced whenever it is redrawn.
    if (!part.isConnected) return null;
    if (Date.now() > deadline) return [`nothing of ours is on show in the ${theme} theme`];
    await new Promise(requestAnimationFrame);
  }
  await document.fonts.ready;
  for (const animation of part.getAnimations({ subtree: true })) animation.finish();
  const faults: string[] = [];
  for (const name of names) {
    for (const fault of await pageChecks[name](shown())) faults.push(`${name}, ${theme}: ${fault}`);
  }
  return faults;
}

export async function runAxe(include: Element[], options: object) {
  const usual = { resultTypes: ["violations", "incomplete"], selectors: false, elementRef: true };
  const { violations, incomplete } = await axe.run({ include }, { ...usual, ...options });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  return { faults, undecided: incomplete.flatMap(({ nodes }) => nodes) };
}

export async function inaccessible(pages: Element[]): Promise<string[]> {
  return (await runAxe(pages, { rules: { "color-contrast": { enabled: false } } })).faults;
}

/** This is axe's slowest rule, so it judges each colour of large or small text once on each stack of backgrounds. */
export async function poorContrast(pages: Element[]): Promise<string[]> {
  const judged: Set<string> = (globalThis.judgedColours ??= new Set());
  const backdrop = (each: Element | null): string[] => {
    if (!each) return [];
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(each);
    const own = [backgroundColor, backgroundImage, opacity].filter(
      (one) => !/^(?:rgba\(0, 0, 0, 0\)|none|1)$/.test(one),
    );
    const behind = backdrop(each.parentElement);
    const isFaded = [...own, ...behind].some((one) => /^[\d.]+$/.test(one));
    return backgroundColor.startsWith("rgb(") && !isFaded ? own : [...own, ...behind];
  };
  const coloursOf = (each: Element) => {
    const { color, fontSize, fontWeight, textShadow } = getComputedStyle(each);
    const isLarge = Number.parseFloat(fontSize) * 0.75 >= (Number(fontWeight) >= 700 ? 14 : 18);
    return [color, isLarge, textShadow, ...backdrop(each)].join();
  };
  const hasText = (each: any) =>
    each.matches("input[type=text], textarea, select")
      ? each.value !== ""
      : [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\d]/u.test(node.textContent));
  const isExempt = (each: Element) => !each.checkVisibility() || each.closest(":disabled, [aria-disabled=true]");
  const texts = pages
    .flatMap((page) => [page, ...page.querySelectorAll("*")])
    .filter((each) => hasText(each) && !isExempt(each));
  const fresh = texts.filter((each) => !judged.has(coloursOf(each)));
  if (fresh.length === 0) return [];

  const { faults, undecided } = await runAxe(fresh, { runOnly: ["color-contrast"] });
  const covered = undecided
    .filter(({ any }) => /Overlap|Obscur/.test(any[0]?.data?.messageKey))
    .map(({ element }) => element);
  for (const each of fresh) if (!covered.includes(each)) judged.add(coloursOf(each));
  return faults;
}

export function missingStrings(pages: Element[]): string[] {
  return pages.flatMap(({ outerHTML }) => outerHTML.match(/>[^<]*(?:SORCERIES\.|undefined|\{\w+\})[^<]*/g) ?? []);
}

/** What can be clicked but not reached with Tab. */
export function mouseOnly(pages: Element[]): string[] {
  const clickable = pages.flatMap((page) => [...page.querySelectorAll<HTMLElement>("[data-action], [data-act]")]);
  // A clock's segments do only what the buttons beside it do.
  const hasButtons = (each: Element) =>
    each.matches("path") && each.closest(".faction-clock")?.querySelector("button[data-act='core.tick']");
  return clickable
    .filter((each) => each.checkVisibility() && each.tabIndex < 0 && !hasButtons(each))
    .map(({ outerHTML }) => outerHTML.slice(0, 100));
}

/** A window must leave room for the sidebar. */
export function tooLarge(pages: Element[]): string[] {
  const windows = pages.flatMap((page) => page.closest<HTMLElement>(".application") ?? []);
  return windows
    .filter(({ offsetWidth, offsetHeight }) => offsetWidth > innerWidth - 300 || offsetHeight > innerHeight)
    .map(({ offsetWidth, offsetHeight }) => `${offsetWidth} by ${offsetHeight}`);
}

/** The elements that stick out of the side of their page or card. */
export function spills(pages: Element[]): string[] {
  return pages.flatMap((root) => {
    const edge = root.getBoundingClientRect();
    const isOut = (each: Element) => {
      const { left, right, width } = each.getBoundingClientRect();
      const isClipped = each.matches("button") && each.scrollWidth > each.clientWidth + 1;
      return width > 0 && !each.closest("svg") && (isClipped || left < edge.left - 1 || right > edge.right + 1);
    };
    return [...root.querySelectorAll("*")].filter(isOut).map(({ outerHTML }) => outerHTML.slice(0, 120));
  });
}

/** The elements whose box or paint changes when the host's imitation of Foundry's styles is turned off. */
export function movedByCoreStyles(pages: Element[]): string[] {
  const properties = `color background-color background-image font-family font-size font-weight line-height text-align
    text-shadow text-decoration-line text-transform box-shadow border-top border-bottom border-radius padding gap
    display list-style-type`.split(/\s+/);
  if (!("previewHost" in window)) return [];
  const core = document.querySelector<HTMLLinkElement>("#core-styles")!.sheet!;
  const elements = [...new Set(pages.flatMap((page) => [...page.querySelectorAll("*")]))].filter(
    (each) => each.checkVisibility() && !each.closest("prose-mirror"),
  );
  const measure = () => {
    document.getAnimations().forEach((each) => each.finish());
    return elements.map((each) => {
      const [style, { width, height }] = [getComputedStyle(each), each.getBoundingClientRect()];
      const box = each.closest(".page")?.querySelector("prose-mirror") ? [] : [Math.round(width), Math.round(height)];
      return [...properties.map((name) => `${name}: ${style.getPropertyValue(name)}`), `size: ${box.join(" ")}`];
    });
  };
  const before = measure();
  core.disabled = true;
  const after = measure();
  core.disabled = false;
  return elements.flatMap((each, index) => {
    const changes = before[index]!.filter((value, at) => value !== after[index]![at]);
    return changes.length > 0 ? [`${each.outerHTML.slice(0, 80)} ${changes.join("; ")}`] : [];
  });
}

/** In the pseudo-locale, the words on show that came neither from `lang/` nor from a document. */
export async function untranslated(pages: Element[]): Promise<string[]> {
  const known: Set<string> = (globalThis.knownWords ??= new Set());
  const learn = (document) =>
    JSON.stringify(document, (_key, value) => {
      const text = typeof value === "string" ? value.replaceAll(/<\/?(?:em|strong|b|i)>|@\w+\[[^\]]*\]|[{}]/g, "") : "";
      for (const line of text.split(/<[^>]+>|\n/))
        known.add(line.replaceAll("&amp;", "&").replaceAll("&#39;", "'").replaceAll("&quot;", '"').trim());
      return value;
    });
  if (known.size === 0) for (const pack of game.packs) (await pack.getDocuments()).forEach(learn);
  for (const kind of ["actors", "items", "users", "cards"]) game[kind].forEach(learn);

  const texts = pages
    .flatMap((page) => [...page.querySelectorAll("*")])
    .filter((each) => each.checkVisibility() && !each.closest(".prose, .summary, prose-mirror, textarea, svg, time"))
    .flatMap((each) => [
      [...each.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : "\n")).join(""),
      ...["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name) ?? ""),
    ]);
  const isKnown = (text: string) =>
    !/[a-z]{3}/i.test(text) ||
    known.has(text.replace(/^[^\p{L}\d]+|\s*\(\d+\)$|[\s:,·)]+$/gu, "")) ||
    known.has(text.trim());
  const and = new Intl.ListFormat(game.i18n.lang).formatToParts(["a", "b"])[1]!.value;
  const joints = new RegExp(`,|${and}|·|:| \\(`);
  return texts.flatMap((text) => {
    let rest = text;
    while (/‹[^‹›]*›/.test(rest)) rest = rest.replaceAll(/‹[^‹›]*›/g, "\n");
    return rest.split("\n").filter((line) => !isKnown(line) && !line.split(joints).every(isKnown));
  });
}
