import { localizeWhole, splitUuid, type WritableWorld } from "../../engine";
import { modelOf, upgradedCopy } from "../models/migrate";
import { WORLD_FORMAT } from "../models/version";
import { throwUnseen } from "../rolls/throw";
import { readSetting, writeSetting } from "../settings";
import { createCardMessage, updateCardMessage } from "./cards";
import { documentClassOf, engineDoc, foundryActor, foundryItem, updatePaths } from "./documents";
import { allDocuments, findDocument, loadDocument } from "./lookup";
import { asPlainText } from "./plain-text";

/** The engine's World, on Foundry's documents. */
export const world: WritableWorld = {
  get time() {
    return game.time.worldTime;
  },
  get secondsPerRound() {
    return CONFIG.time.roundTime;
  },
  get today() {
    return new Date();
  },
  get activeScene() {
    return game.scenes.active && engineDoc("Scene", game.scenes.active);
  },
  get hasActiveGm() {
    return Boolean(game.users.activeGM);
  },
  get format() {
    return readSetting(WORLD_FORMAT);
  },
  all: allDocuments,
  find: findDocument,
  load: loadDocument,
  packEntries: (type) =>
    game.packs
      .filter((pack) => pack.documentName === "Item" && pack.visible)
      .flatMap((pack) => pack.index.filter((entry) => "type" in entry && entry.type === type))
      .map(({ uuid, name = "" }) => ({ uuid, name })),
  setting: readSetting,
  newId: () => foundry.utils.randomID(),
  statusName: (id) => localizeWhole(CONFIG.statusEffects.find((status) => status.id === id)?.name ?? id),
  plainText: asPlainText,
  dataForCopy(item) {
    const original = foundryItem(item);
    return original ? { ...game.items.fromCompendium(original, { clearFolder: true }) } : {};
  },
  upgradeSystem(type, system) {
    const model = modelOf(type);
    return model ? upgradedCopy(model, system) : system;
  },

  async create(documentName, parent, sources) {
    // Foundry would renumber a deck's cards.
    const options = { parent, keepId: true, keepEmbeddedIds: true };
    await documentClassOf(documentName).createDocuments(structuredClone(sources), options);
  },
  async update(updates, { keepTurn } = {}) {
    const [first] = updates;
    const options = keepTurn === undefined ? {} : { combatTurn: keepTurn };
    if (!first) return;
    // An unlinked token's actor is in no collection, and can be updated only by itself.
    if (updates.length === 1) return updatePaths(first.document, first.changes, options);
    const { parent, documentName } = splitUuid(first.document.uuid);
    const batch = updates.map(({ document, changes }) => ({ ...structuredClone(changes), _id: document.id }));
    await documentClassOf(documentName).updateDocuments(batch, { parent: findDocument(parent), ...options });
  },
  async delete(documents) {
    const { parent, documentName } = splitUuid(documents[0]?.uuid ?? "");
    const ids = documents.map(({ id }) => id);
    await documentClassOf(documentName).deleteDocuments(ids, { parent: findDocument(parent) });
  },
  async setStatus(actor, id, isOn) {
    await foundryActor(actor)?.toggleStatusEffect(id, { active: isOn });
  },
  setSetting: writeSetting,
  async advanceTime(seconds) {
    await game.time.advance(seconds);
  },
  createCard: createCardMessage,
  updateCard: updateCardMessage,
  throwUnseen,
};
