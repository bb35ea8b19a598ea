import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, test } from "@playwright/test";
import type { Seat } from "./seat.ts";

const OURS = "[data-inspected] :is(.page, .card, .tools, .turn)";

/**
 * Checks a window or a card in both themes: axe finds nothing, nothing spills sideways, no string is
 * missing, and Foundry's default styles make no difference. With SHOTS set to a folder, it saves pictures there.
 */
export async function looksRight(seat: Seat, part: Locator, name: string): Promise<void> {
  await expect(part).toBeVisible();
  await part.evaluate((element) => element.setAttribute("data-inspected", ""));
  await seat.run(() => document.fonts.ready);
  await passesAxe(seat, part, name);
  expect.soft(await part.innerHTML(), `${name} has every string`).not.toMatch(/>[^<]*(SORCERIES\.|undefined|\{\w+\})/);
  expect.soft(await seat.run(spills, OURS), `${name} fits`).toEqual([]);
  if (test.info().project.name !== "foundry") {
    expect.soft(await seat.run(movedByCoreStyles, OURS), `${name} ignores Foundry's styles`).toEqual([]);
  }
  await part.evaluate((element) => element.removeAttribute("data-inspected"));
}

export async function passesAxe(seat: Seat, part: Locator, name: string): Promise<void> {
  for (const theme of ["dark", "light"] as const) {
    await seat.setTheme(theme);
    await part.evaluate((element) => element.getAnimations({ subtree: true }).forEach((each) => each.finish()));
    if (process.env.SHOTS) await part.screenshot({ path: join(process.env.SHOTS, `${name}-${theme}.png`) });
    const { violations } = await (await axe(seat, theme)).include(OURS).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${name}, ${theme}`).toEqual([]);
  }
}

async function axe({ page, run }: Seat, theme: string): Promise<AxeBuilder> {
  // Loading axe takes longer than running it, and only colours differ between the themes.
  const axeSource = (await run(() => "axe" in window)) ? "0" : undefined;
  const builder = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ["violations"] });
  return theme === "dark" ? builder.withRules("color-contrast") : builder;
}

/** The elements that stick out of the side of their page or card. */
export function spills(selector: string): string[] {
  return [...document.querySelectorAll(selector)].flatMap((root) => {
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
function movedByCoreStyles(selector: string): string[] {
  const properties = `color background-color background-image font-family font-size font-weight line-height text-align
    text-shadow text-decoration-line text-transform box-shadow border-top border-bottom border-radius padding gap
    display list-style-type`.split(/\s+/);
  const core = document.querySelector<HTMLLinkElement>("#core-styles")!.sheet!;
  const elements = [...document.querySelectorAll(`${selector} *`)].filter(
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
