import { on, once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startHost } from "../host/server/index.ts";
import { loadSystem } from "../host/server/system.ts";

function scratchSystem(manifest = {}) {
  const root = mkdtempSync(join(tmpdir(), "host-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const system = join(root, "system");
  mkdirSync(system);
  writeFileSync(join(system, "system.json"), JSON.stringify({ id: "demo", title: "Demo", version: "1", ...manifest }));
  return { system, data: join(root, "world") };
}

async function serve(folders) {
  const host = await startHost({ ...folders, generation: 13, port: 0 });
  onTestFinished(host.close);
  return host;
}

async function joinAs({ url }, user) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket?user=${user}`, { origin: url });
  const messages = on(socket, "message");
  const next = async () => {
    const message = JSON.parse((await messages.next()).value[0]);
    return message.type === "presence" ? next() : message;
  };
  const ask = (request) => {
    socket.send(JSON.stringify({ requestId: 1, ...request }));
    return next();
  };
  return { welcome: (await next()).welcome, next, ask };
}

const ada = { _id: "Ada0000000000000", name: "Ada" };
const createAda = { type: "write", write: { action: "create", documentName: "Actor", parent: [], entries: [ada] } };

describe("loading a system", () => {
  it("lets template.json replace the manifest's types in v14 only", async () => {
    const { system } = scratchSystem({ documentTypes: { Actor: { hero: { htmlFields: ["notes"] } } } });
    writeFileSync(join(system, "template.json"), JSON.stringify({ Actor: { types: ["hero"] } }));
    const [v13, v14] = [await loadSystem(system, 13), await loadSystem(system, 14)];
    expect([v13.manifest.documentTypes.Actor.hero, v13.problems]).toEqual([{ htmlFields: ["notes"] }, []]);
    expect(v14.manifest.documentTypes.Actor.hero).toEqual({});
    expect(v14.problems).toEqual([expect.stringContaining("template.json")]);
  });

  it.each([
    [{ minimum: "14" }, 13],
    [{ maximum: "13.351" }, 14],
  ])("refuses %j in v%i", async (compatibility, generation) => {
    await expect(loadSystem(scratchSystem({ compatibility }).system, generation)).rejects.toThrow("does not run on");
  });

  it("reports pack entries with a bad id, a newer version or a missing record", async () => {
    const { system } = scratchSystem({ packs: [{ name: "gear", type: "Item", path: "gear" }] });
    const database = new ClassicLevel(join(system, "gear"), { valueEncoding: "json" });
    const entries = [
      { _id: "short", name: "Short" },
      { _id: "Newer00000000000", name: "Newer", _stats: { coreVersion: "14.359" } },
      { _id: "Holed00000000000", name: "Holed", effects: ["Lost000000000000"] },
    ];
    await database.batch(entries.map((value) => ({ type: "put", key: `!items!${value._id}`, value })));
    await database.close();
    const { packs, problems } = await loadSystem(system, 13);
    expect(packs[0].documents.map(({ name }) => name)).toEqual(["Holed"]);
    expect(problems).toEqual(
      ["has no record", "newer Foundry", "needs an _id"].map((text) => expect.stringContaining(text)),
    );
  });
});

describe("the socket", () => {
  it("tells others who really sent a message, and does not echo it", async () => {
    const host = await serve(scratchSystem({ socket: true }));
    const [gm, player] = [await joinAs(host, "Gamemaster"), await joinAs(host, "Player1")];
    const first = await player.ask({ type: "emit", channel: "system.demo", payload: 1, userId: gm.welcome.userId });
    expect(first).toEqual({ type: "reply", requestId: 1 });
    expect(await gm.next()).toMatchObject({ payload: 1, userId: player.welcome.userId });
  });

  it("is silent unless the manifest asks for it", async () => {
    const player = await joinAs(await serve(scratchSystem()), "Player1");
    expect((await player.ask({ type: "emit", channel: "system.demo" })).error).toContain('"socket": true');
  });

  it("sends a write to everyone, and a refusal to the asker alone", async () => {
    const host = await serve(scratchSystem());
    const [gm, player] = [await joinAs(host, "Gamemaster"), await joinAs(host, "Player1")];
    expect((await player.ask(createAda)).error).toContain("lacks permission");
    expect((await gm.ask(createAda)).result.entries).toEqual([ada]);
    expect((await player.next()).written.entries).toEqual([ada]);
  });

  it("refuses a page from another site", async () => {
    const { url } = await serve(scratchSystem());
    const socket = new WebSocket(`${url.replace("http", "ws")}/socket?user=Gamemaster`, {
      origin: "http://example.test",
    });
    await expect(once(socket, "open")).rejects.toThrow("403");
  });
});

describe("the saved world", () => {
  it("survives a restart, and another system's use of the folder", async () => {
    const folders = scratchSystem();
    const first = await serve(folders);
    await (await joinAs(first, "Gamemaster")).ask(createAda);
    await first.close();

    const other = await serve({ ...folders, system: scratchSystem({ id: "other" }).system });
    expect((await joinAs(other, "Player1")).welcome.collections.actors).toEqual([]);
    await other.close();
    expect((await joinAs(await serve(folders), "Player1")).welcome.collections.actors).toEqual([ada]);
  });

  it("is left alone if it can't be read", async () => {
    const folders = scratchSystem();
    const file = join(folders.data, "world.json");
    mkdirSync(folders.data);
    writeFileSync(file, "{ broken");
    await expect(serve(folders)).rejects.toThrow("world.json");
    expect(readFileSync(file, "utf8")).toBe("{ broken");
  });
});

it("serves the system's folder, and nothing beside it", async () => {
  const { url } = await serve(scratchSystem());
  const status = async (path) => (await fetch(`${url}/systems/demo/${path}`)).status;
  expect([await status("system.json"), await status("..%2Fworld%2Fworld.json")]).toEqual([200, 404]);
});
