import { expect, test } from "vitest";
import { passageHtml, withDraw } from "../../../src/games/awakening/chronicle/passage.ts";

test("a page has its prose, then its rows, then its draws", () => {
  const cards = [
    { name: "The Fool", img: "a.svg" },
    { name: "Death", img: "b.svg" },
  ];
  const html = passageHtml({
    text: "One\nTwo",
    rows: [{ label: "XP", text: "+1\nmore" }],
    draws: [{ id: "a", label: "Past", note: "Rain\r\nSun", cards }],
  });
  expect(html.split(/\n */)).toEqual([
    "<p>One</p><p>Two</p>",
    "<p><strong>XP</strong> +1<br>more</p>",
    "<table>",
    "<tbody>",
    '<tr data-draw="a">',
    '<td><img src="a.svg" alt="" width="48" /> <img src="b.svg" alt="" width="48" /> </td>',
    "<td><p><strong>Past</strong></p><p><em>The Fool; Death</em></p><p>Rain<br>Sun</p></td>",
    "</tr>",
    "</tbody>",
    "</table>",
  ]);
  expect(passageHtml({})).toBe("");
});

test("whatever was typed stays text", () => {
  const typed = '"><b>[[1d6]]';
  const draws = [{ id: "a", label: typed, note: typed, cards: [{ name: typed, img: typed }] }];
  const html = passageHtml({ text: typed, rows: [{ label: typed, text: typed }], draws });
  expect(html).not.toContain("<b>");
  expect(html.match(/&quot;&gt;&lt;b&gt;/g)).toHaveLength(7);
  expect(html.replace(/<img[^>]*>/, "")).not.toContain("[[");
});

test("a late reading takes its draw's row, or follows a page that has lost its marks", () => {
  const [first, second] = ["a", "b"].map((id) => ({ id, label: id, note: "", cards: [] }));
  const read = { ...first, note: "Rain" };
  expect(withDraw(passageHtml({ draws: [first, second] }), read)).toBe(passageHtml({ draws: [read, second] }));
  expect(withDraw("<p>Edited</p>", read)).toMatch(/^<p>Edited<\/p>.*Rain/s);
});
