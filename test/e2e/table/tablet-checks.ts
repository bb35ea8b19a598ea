// These run in the browser, as those in page-checks.ts do.

export async function findTabletFaults(part: Element, width: number): Promise<string[]> {
  const deadline = Date.now() + 10_000;
  while (innerWidth !== width || !matchMedia("(any-pointer: coarse)").matches) {
    if (Date.now() > deadline) return ["the screen never became a tablet's"];
    await new Promise(requestAnimationFrame);
  }
  // The page hears of its new size just before a frame.
  await new Promise(requestAnimationFrame);
  const pages = [...part.querySelectorAll(".page, .card, .tools, .turn")].filter((each) => each.checkVisibility());
  if (pages.length === 0) return ["nothing of ours is on show"];
  const checks = { offScreen, hardToHit, deleteBeside, cramped, spills: pageChecks.spills };
  const faults = Object.entries(checks).flatMap(([name, check]) => check(pages).map((fault) => `${name}: ${fault}`));
  return [...new Set(faults)];
}

export function sketch({ outerHTML }: Element): string {
  return outerHTML.replaceAll(/\s+/g, " ").slice(0, 130);
}

export function offScreen(pages: Element[]): string[] {
  return pages
    .flatMap((page) => page.closest(".application.sorceries")?.getBoundingClientRect() ?? [])
    .filter(({ left, top, right, bottom }) => Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1)
    .map(({ left, top, right, bottom }) => `from ${left}, ${top} to ${right}, ${bottom}`);
}

/** Controls, with their labels, that are under 40 px either way, or whose middle lies under another. */
export function hardToHit(pages: Element[]): string[] {
  const CONTROLS = "button, a, input, select, textarea, summary, [role=button], [data-action]";
  const closeButtons = pages.flatMap(
    (page) => page.closest(".application.sorceries")?.querySelector(".window-header [data-action=close]") ?? [],
  );
  const scrollerOf = (each: Element | null): Element | null =>
    !each || getComputedStyle(each).overflowY === "auto" ? each : scrollerOf(each.parentElement);
  const targets = [...new Set([...closeButtons, ...pages.flatMap((page) => [...page.querySelectorAll(CONTROLS)])])]
    // A clock's segments do only what the buttons beside it do.
    .filter((each) => each.checkVisibility() && !each.closest(":disabled, svg"))
    .map((each) => {
      const target = each.closest("label:has([type=checkbox], [type=radio])") ?? each;
      return { target, box: target.getBoundingClientRect(), scroller: scrollerOf(target.parentElement) };
    });
  return targets.flatMap(({ target, box, scroller }) => {
    if (Math.min(box.width, box.height) < 39.5) return `${box.width | 0} by ${box.height | 0} ${sketch(target)}`;
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    const cover = targets.find(
      (other) =>
        other.scroller === scroller &&
        Math.min(x - other.box.left, other.box.right - x, y - other.box.top, other.box.bottom - y) > 0 &&
        !other.target.contains(target) &&
        !target.contains(other.target),
    );
    return cover ? `${sketch(target)} under ${sketch(cover.target)}` : [];
  });
}

/** A bin that is within a slip of the finger of another button. */
export function deleteBeside(pages: Element[]): string[] {
  const buttons = pages
    .flatMap((page) => [...page.querySelectorAll("button")])
    .filter((each) => each.checkVisibility());
  const bins = buttons.filter((each) => each.querySelector(".fa-trash"));
  return bins.flatMap((bin) => {
    const { left, right, top, bottom } = bin.getBoundingClientRect();
    const isBeside = (other: Element) => {
      const box = other.getBoundingClientRect();
      const gap = Math.max(box.left - right, left - box.right);
      return gap > -1 && gap < 12 && box.top < (top + bottom) / 2 && box.bottom > (top + bottom) / 2;
    };
    return [...bin.parentElement!.querySelectorAll("button")].filter(isBeside).map(sketch);
  });
}

/** What scrolls sideways, scrolls in a slit, or is cut off at the foot of its window. */
export function cramped(pages: Element[]): string[] {
  const parts = pages.flatMap((page) =>
    [page.closest(".sorceries > .window-content") ?? [], ...page.querySelectorAll("*")].flat(),
  );
  return parts.flatMap((each) => {
    const [isTooWide, isTooTall] = [each.scrollWidth > each.clientWidth + 1, each.scrollHeight > each.clientHeight + 1];
    if (each.matches(".window-content")) return isTooTall ? `cut off by ${each.scrollHeight - each.clientHeight}` : [];
    if (!(isTooWide || isTooTall) || each.matches("textarea") || getComputedStyle(each).overflowY !== "auto") return [];
    if (isTooWide) return `scrolls sideways ${sketch(each)}`;
    return each.clientHeight < 88 ? `only ${each.clientHeight} high ${sketch(each)}` : [];
  });
}
