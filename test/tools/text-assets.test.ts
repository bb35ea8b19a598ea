import Handlebars from "handlebars";
import { expect, test } from "vitest";
import { shielded } from "../../tools/build/text-assets.ts";

test("a module's helper can't take over a template's value", () => {
  const template = "{{path}} {{{json}}} {{#each list as |item|}}{{item}}{{this}}{{else}}none{{/each}}";
  const helpers = { path: () => "taken", json: () => "taken" };
  expect(Handlebars.compile(shielded(template))({ path: "a", json: "<b>", list: [1] }, { helpers })).toBe("a <b> 11");
});
