import { expect, test } from "vitest";
import { checkPartials, findPartials } from "../../tools/build/partials.ts";
import { scratch } from "./scratch.ts";

test("the partials are the templates that a template or the code names as one", () => {
  const root = scratch({
    "templates/core/die.hbs": "",
    "templates/core/item.hbs": "",
    "templates/core/item-row.hbs": "{{> @partial-block}}",
    "templates/demo/casting/cost.hbs": "",
    "templates/demo/sheet.hbs": "{{#> sorceries.core.item-row}}{{> sorceries.core.die}}{{/sorceries.core.item-row}}",
    "src/a.ts": '({ partial: "sorceries.demo.casting.cost", sheet: "demo/sheet", flag: "flags.sorceries.a.b" });',
  });
  expect(findPartials(root)).toEqual(["core/die", "core/item-row", "demo/casting/cost"]);
  expect(() => checkPartials(root)).not.toThrow();
});

test("a partial that has no file is refused", () => {
  const root = scratch({ "templates/demo/sheet.hbs": "{{> sorceries.core.dye}}" });
  expect(() => checkPartials(root)).toThrow("templates/demo/sheet.hbs: it includes templates/core/dye.hbs");
});
