import { UNTOLD } from "../engine";
import { CardModel } from "./card-model";
import { SorceriesActor } from "./documents/actor";
import { SorceriesCombat, SorceriesCombatant } from "./documents/combat";
import { SorceriesEffect } from "./documents/effect";
import { SorceriesItem } from "./documents/item";
import { SorceriesScene } from "./documents/scene";
import { SorceriesToken } from "./documents/token";
import { allTypes, foundryGames } from "./games/games";
import { REPAIRS_MADE } from "./migrations/repairs";
import { WORLD_FORMAT } from "./models/version";
import { SorceriesRoll } from "./rolls/roll";
import { registerSetting } from "./settings";

/** Gives Foundry the system's classes, models and settings. Call it in the `init` hook, once the games have been added. */
export function registerWithFoundry(): void {
  CONFIG.Actor.documentClass = SorceriesActor;
  CONFIG.Item.documentClass = SorceriesItem;
  CONFIG.ActiveEffect.documentClass = SorceriesEffect;
  CONFIG.Combat.documentClass = SorceriesCombat;
  CONFIG.Combatant.documentClass = SorceriesCombatant;
  CONFIG.Scene.documentClass = SorceriesScene;
  CONFIG.Token.documentClass = SorceriesToken;
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
  CONFIG.Dice.rolls.push(SorceriesRoll);
  registerSetting(WORLD_FORMAT);
  registerSetting(REPAIRS_MADE);
  registerSetting(UNTOLD);

  for (const { actorTypes, itemTypes } of allTypes()) {
    for (const [type, { model, bars = [] }] of Object.entries(actorTypes)) {
      CONFIG.Actor.dataModels[type] = model;
      CONFIG.Actor.trackableAttributes[type] = { bar: bars, value: [] };
    }
    for (const [type, { model }] of Object.entries(itemTypes)) CONFIG.Item.dataModels[type] = model;
  }
  CONFIG.Dice.rolls.push(...foundryGames().flatMap(({ rolls }) => rolls));
}
