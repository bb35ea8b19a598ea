# What the system relies on in Foundry. `npm run api-list` writes foundry-api.md from it.
# docs/building.md describes a row.

documentStandsFor:
  ActiveEffect, Actor, Card, Cards, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage, Macro,
  RollTable, Scene, TableResult, TokenDocument, User

sources:
  5e: { repository: foundryvtt/dnd5e, at: 5.3.3, versions: [13, 14] }
  AB: { repository: domfortunato/air-bladder, at: 67f299b1, versions: [14] }
  Bridge: { repository: takaqiao/pf2e-dsn-persistent-bridge, at: 0c10fc7, versions: [13, 14] }
  Cal: { repository: Sayshal/Calendaria, at: 130410e6, versions: [14] }
  Cal13: { repository: Sayshal/Calendaria, at: 0.10.3, versions: [13] }
  CCM: { repository: MetaMorphic-Digital/complete-card-management, at: 8de0e8c, versions: [14] }
  CCM13: { repository: MetaMorphic-Digital/complete-card-management, at: 2.1.2, versions: [13] }
  CoC: { repository: Miskatonic-Investigative-Society/CoC7-FoundryVTT, at: 7974aaca, versions: [13, 14] }
  CR: { repository: foundryvtt/crucible, at: e2b7c08e, versions: [14] }
  DCC: { repository: foundryvtt-dcc/dcc, at: 78a62275, versions: [14] }
  DS: { repository: MetaMorphic-Digital/draw-steel, at: 68856d45, versions: [14] }
  DS13: { repository: MetaMorphic-Digital/draw-steel, at: 0.11.1, versions: [13] }
  DSN: { repository: Daedalus11069/dice-so-nice-fork, at: 7e7abbea, versions: [13] }
  DSN13: { repository: Daedalus11069/dice-so-nice-fork, at: 025fe1ee, versions: [13] }
  FU: { repository: League-of-Fabulous-Developers/FoundryVTT-Fabula-Ultima, at: be33cf3d, versions: [14] }
  GURPS: { repository: crnormand/gurps, at: ac714d44, versions: [13, 14] }
  Haywire: { repository: kenlimero/Haywire-Foundry, at: 4c9b2a7, versions: [13] }
  HUD: { repository: reonZ/pf2e-hud, at: 3695dd2, versions: [14] }
  OD6: { repository: nonex-ist/foundryvtt-opend6-space, at: 9cf73880, versions: [14] }
  Odd: { repository: voidcase/IntoTheOdd-FoundryVTT, at: 3.5.0, versions: [14] }
  SD: { repository: Muttley/foundryvtt-shadowdark, at: cf357e3f, versions: [13, 14] }
  SDM: { repository: luizrcb/foundryvtt-sdm, at: f36321be, versions: [13] }
  SO: { repository: Syrious/foundryvtt-sheet-only, at: a24f190, versions: [13] }
  socketlib: { repository: farling42/foundryvtt-socketlib, at: 3812543, versions: [13] }
  SR5: { repository: SR5-FoundryVTT/SR5-FoundryVTT, at: a86d50d3, versions: [14] }
  Tidy: { repository: kgar/foundry-vtt-tidy-5e-sheets, at: 2f4b4ae1, versions: [13, 14] }
  UTS: { repository: MetaMorphic-Digital/universal-tabletop-system, at: 1.1.1, versions: [13] }
  Vaults: { repository: wizzlethorpe/vaults, at: 112b644, versions: [13, 14] }
  WFRP: { repository: moo-man/WFRP4e-FoundryVTT, at: 32897839, versions: [13, 14] }
  YZEC: { repository: fvtt-fria-ligan/yearzero-combat-fvtt, at: 9bd5b86, versions: [13] }

subjects:
  Setting up:
    - names: Hooks:init, Hooks:ready, game.release.generation, game.system.api, game.system.world,
        CONFIG.Actor.documentClass, CONFIG.Item.documentClass, CONFIG.Combat.documentClass, CONFIG.Combatant.documentClass,
        CONFIG.ChatMessage.documentClass, CONFIG.Actor.dataModels, CONFIG.Item.dataModels,
        CONFIG.ChatMessage.dataModels, CONFIG.Actor.trackableAttributes, CONFIG.Dice.rolls,
        foundry.applications.apps.DocumentSheetConfig, DocumentSheetConfig.registerSheet
      note: The system adds `api` and `world` to its package.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs; CoC coc7/deprecated.js
    - names: game.i18n.localize, game.i18n.format, game.i18n.has, game.i18n.lang
      versions: [13, 14]
      evidence: 5e utils.mjs
    - names: ui.notifications.info, ui.notifications.warn, ui.notifications.error
      note: With `console` and `permanent`.
      versions: [13, 14]
      evidence: 5e migration.mjs, documents/activity/mixin.mjs
    - names:
        foundry.utils.getProperty, foundry.utils.setProperty, foundry.utils.hasProperty, foundry.utils.flattenObject,
        foundry.utils.expandObject, foundry.utils.randomID, foundry.utils.debounce
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs, documents/item.mjs, data/abstract/sparse-data-model.mjs, migration.mjs,
        applications/compendium-browser.mjs
    - names: foundry.utils.escapeHTML
      versions: [13, 14]
      evidence: DS data/pseudo-documents/message-parts/base-message-part.mjs; GURPS otf/description-utilities.ts
    - names: foundry.utils.saveDataToFile
      versions: [13, 14]
      evidence: Cal scripts/applications/settings/preset-manager.mjs; Cal13 scripts/utils/settings-io.mjs
    - names: Hooks.events
      note: A list of listeners for each hook that has had one.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs; DCC browser-tests/e2e/weapon-range.spec.js
    - names: Hooks.call, Hooks.callAll, Hooks:sorceries.preAct, Hooks:sorceries.act
      note: The two hooks are the system's own.
      versions: [13, 14]
      evidence: 5e documents/activity/mixin.mjs
    - names: Hooks:hotReload, flags.hotReload, Handlebars
      note: The hook gives `path` and `content`. Foundry reloads a partial under its path alone.
      versions: [13, 14]
      evidence: DS helpers/hot-reload.mjs, draw-steel.mjs, system.json; DS13 helpers/hot-reload.mjs, draw-steel.mjs,
        system.json; GURPS lib/moustachewax.js; issue 9027; issue 9950
      unproven: No source shows `content`. The hook fires only while developing, so play is the same either way.

  Settings:
    - names: game.settings.register, game.settings.get, game.settings.set, game.settings.registerMenu
      note: With `onChange`, `config`, `name`, `hint`, the type Array, and `choices` on a Number.
      versions: [13, 14]
      evidence: 5e settings.mjs, migration.mjs; CoC coc7/setup/register-settings.js; SD system/src/settings.mjs
    - names: Hooks:updateSetting
      versions: [13, 14]
      evidence: WFRP hooks/settings.js
    - names: Hooks:createSetting
      note: It fires in place of the other when a world setting is first set.
      versions: [13, 14]
      evidence: Haywire overlays/base-overlay.mjs; issue 9051
      unproven: No source that declares v14 shows it. It only redraws the GM's panel, which the next change also does.

  Documents:
    - names: Document#id, Document#uuid, Document#name, Document#img, Document#type, Document#system, Document#flags,
        Document#parent, Document#pack, Document#_source, Document#_stats, Document#isOwner, Document#sheet,
        Document#toObject, Document#update, Document#updateSource, Document#delete, Document#getFlag, Document#setFlag,
        Document#createEmbeddedDocuments, Document#_preCreate, Document#_preUpdate, Document.implementation,
        Document.create, Document#documentName
      note: Creation with `parent` and `keepId`, and `_stats.compendiumSource`.
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs, documents/item.mjs, utils.mjs, migration.mjs
    - names: Document.createDocuments, Document.updateDocuments, Document.deleteDocuments
      note: With a `parent` or none. An actor and its items, or several tokens' actors, may be written to at the same time.
      versions: [13, 14]
      evidence: 5e applications/item/container-sheet.mjs, data/item/container.mjs,
        applications/advancement/advancement-manager.mjs, documents/chat-message.mjs
    - names: Document#testUserPermission, Document#getUserLevel, Document#limited, Document#hasPlayerOwner,
        CONST.DOCUMENT_OWNERSHIP_LEVELS
      versions: [13, 14]
      evidence:
        WFRP apps/career-selector.js, documents/actor.js; DS applications/sheets/actor-sheet.mjs, documents/combat.mjs;
        Tidy runtime/ActorSheetQuadroneRuntime.svelte.ts; 5e applications/actor/api/base-actor-sheet.mjs
    - names: Document#apps, Document#render, Document#deleteDialog, foundry.abstract.Document
      versions: [13, 14]
      evidence: 5e applications/api/pseudo-document-sheet.mjs, applications/components/inventory.mjs, utils.mjs
    - names: Document.createDialog, Document.TYPES
      note: With `types`.
      versions: [13, 14]
      evidence: DS documents/item.mjs; DS13 documents/item.mjs; issue 10870
    - names: foundry.utils.fromUuid, foundry.utils.fromUuidSync
      note: With `strict`. They throw on the actor of a token that has since been linked.
      versions: [13, 14]
      evidence: 5e applications/actor/group-sheet.mjs, data/activity/cast-data.mjs; DS
        data/pseudo-documents/pseudo-document.mjs; issue 13757

  Collections and compendia:
    - names: game.actors, game.items, game.scenes, game.messages, game.packs, Collection#contents, Collection#size,
        Collection#get, Collection#getName, Collection#has, Collection#find, Collection#filter, Collection#map,
        Collection#some, Collection#forEach
      versions: [13, 14]
      evidence: 5e migration.mjs, documents/actor/actor.mjs, enrichers.mjs; CoC coc7/apps/chat-chase-obstacle.js
    - names: game.tables
      versions: [13, 14]
      evidence: 5e migration.mjs
    - names: game.folders, game.journal
      versions: [13, 14]
      evidence: Cal scripts/importers/base-importer.mjs; CoC coc7/apps/utilities.js, coc7/apps/updater.js
    - names: CompendiumCollection#metadata, CompendiumCollection#documentName, CompendiumCollection#locked,
        CompendiumCollection#configure, CompendiumCollection#getDocuments
      note: The metadata's `packageType` and `label`.
      versions: [13, 14]
      evidence: 5e migration.mjs, module-registration.mjs
    - names: CompendiumCollection#visible, CompendiumCollection#index
      note: Each entry's `uuid`, `name`, `type` and `img`.
      versions: [13, 14]
      evidence: 5e applications/compendium-browser.mjs; CoC coc7/apps/coc-id.js
    - names: WorldCollection#fromCompendium
      note: With `clearFolder`.
      versions: [13, 14]
      evidence: 5e data/chat-message/bastion-turn-message-data.mjs; DS data/actor/hero.mjs
    - names: CONFIG.compendium.uuidRedirects
      note: Filled in during `init`, for an entry whose id has changed.
      versions: [13, 14]
      evidence: 5e module-registration.mjs, dnd5e.mjs; issue 10301

  Data models:
    - names: foundry.abstract.TypeDataModel, TypeDataModel#parent, TypeDataModel#_source, TypeDataModel#_preCreate,
        TypeDataModel#_preUpdate, DataModel.defineSchema, DataModel.migrateData, DataModel.schema, DataModel#schema,
        DataModel#toObject, SchemaField#get, SchemaField#getField
      note: A model's `_preCreate` alters its document with `parent.updateSource`.
      versions: [13, 14]
      evidence:
        5e data/abstract/system-data-model.mjs, utils.mjs, data/activity/cast-data.mjs, data/actor/character.mjs; DS
        data/actor/base-actor.mjs, data/migrations.mjs
    - names: SchemaField#fields
      versions: [13, 14]
      evidence: 5e data/advancement/scale-value.mjs
    - names: TypeDataModel#prepareDerivedData
      note: It may add a `max` that the schema lacks.
      versions: [13, 14]
      evidence: 5e data/actor/character.mjs, data/actor/templates/attributes.mjs
    - names: foundry.data.fields.ArrayField, foundry.data.fields.BooleanField, foundry.data.fields.HTMLField,
        foundry.data.fields.NumberField, foundry.data.fields.ObjectField, foundry.data.fields.SchemaField,
        foundry.data.fields.StringField
      versions: [13, 14]
      evidence: 5e data/actor/character.mjs, data/chat-message/request-message-data.mjs
    - names: foundry.data.fields.TypedObjectField
      note: An update by path adds or changes one key, and keeps the others.
      versions: [13, 14]
      evidence: DS13 data/actor/party.mjs; DS data/actor/party.mjs
    - names: foundry.data.fields.DataField, DataField#getInitialValue
      note: A field's `element` and options are its properties.
      versions: [13, 14]
      evidence: 5e data/fields/mapping-field.mjs; DS data/actor/object.mjs

  Actors, items and effects:
    - names: Actor#items, Actor#effects, Actor#statuses, Actor#token, Actor#prototypeToken, Actor#allApplicableEffects,
        Actor#toggleStatusEffect, Actor.getDefaultArtwork
      note: A status is toggled with `active`.
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs; DS documents/actor.mjs
    - names: Item#actor, Item#effects, Item#sort, Item.getDefaultArtwork, CONST.SORT_INTEGER_DENSITY, ActiveEffect#disabled
      versions: [13, 14]
      evidence: 5e documents/item.mjs, data/actor/character.mjs, applications/components/effects.mjs
    - names: Hooks:createItem, Hooks:updateItem, Hooks:deleteItem, Hooks:updateActor
      versions: [13, 14]
      evidence: FU projectfu.mjs; CoC coc7/system.js; DCC ability-score-log.js; SD system/src/hooks/light-source-tracker.mjs
    - names: Hooks:createActor, Hooks:deleteActor, Hooks:createActiveEffect, Hooks:updateActiveEffect,
        Hooks:deleteActiveEffect
      versions: [13, 14]
      evidence:
        GURPS actor/actor.js; SD system/src/hooks/light-source-tracker.mjs, system/src/hooks/effect-panel.mjs; SDM
        sdm.mjs
    - names: CONFIG.statusEffects
      note: Used as an array. Core has the status `unconscious`.
      versions: [13, 14]
      evidence: 5e utils.mjs; DS draw-steel.mjs, data/actor/base-actor.mjs
    - names: CONFIG.statusEffects
      note: A status's `hud` is `false` or has `actorTypes`. The HUD reads it as it opens.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs; DS documents/active-effect.mjs; issue 13559
    - names: Hooks:setup, CONFIG.specialStatusEffects.BLIND
      note:
        Statuses are listed once modules have had their `init`, since on v14 two with one id stop scenes from drawing. The
        status that `BLIND` names cuts vision.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, config.mjs; fvtt-fria-ligan/yearzero-combat-fvtt issue 93 on 14
    - names: Actor#toggleStatusEffect
      note: Overridden. It takes `overlay`, and counts an effect that is disabled or expired as the status being on.
      versions: [13, 14]
      evidence: DS13 documents/actor.mjs; DS documents/actor.mjs
    - names: ActiveEffect#statuses, ActiveEffect#active, ActiveEffect#duration
      versions: [13, 14]
      evidence: 5e documents/active-effect.mjs, documents/actor/actor.mjs
    - names: CONFIG.ActiveEffect.documentClass, ActiveEffect#isSuppressed
      note: Overridden, to hold back the effects of an item that isn't worn.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, documents/active-effect.mjs; DS documents/active-effect.mjs
    - names: ActiveEffect#updateDuration
      note: It works out the `remaining` and `label` of `duration`. An effect has a duration if v13 gives it a `remaining`, or v14 a `value`.
      versions: [13, 14]
      evidence: 5e applications/actor/api/base-actor-sheet.mjs
    - names: Actor#temporaryEffects
      note: Overridden. A v13 token draws these, so an unsaved effect is added for each condition.
      versions: [13, 14]
      evidence: GURPS actor/actor.js; foundryvtt-starfinder/foundryvtt-starfinder pull 1768 on 14
    - names: Actor#appliedEffects
      note: Overridden in the same way, since a v14 token draws from these.
      versions: [13, 14]
      evidence: DS13 documents/combat.mjs; foundryvtt-starfinder/foundryvtt-starfinder pull 1768 on 14
    - names: CONST.ACTIVE_EFFECT_SHOW_ICON
      note: A token draws an effect whose `showIcon` is `ALWAYS`, though it has no duration.
      versions: [14]
      evidence: issue 14749 on 14; 5e documents/actor/actor.mjs
    - names: Actor#getActiveTokens, Token#renderFlags
      note: "`redrawEffects` is set when an actor's conditions change."
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs
    - names: Hooks:getActorContextOptions, Compendium#collection, DocumentDirectory#collection, CompendiumCollection#metadata
      note: It fires for the sidebar and for a compendium's window, whose rows have `data-entry-id`. An entry has `name`, `condition` and `callback` in v13, and `label`, `visible` and `onClick` in v14.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, documents/item.mjs, documents/actor/actor.mjs; DS applications/sidebar/tabs/actors.mjs
    - names: Actor#prepareData, TypeDataModel#prepareBaseData
      note: Conditions change scores here, before Active Effects. The actor's items can be read by then.
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs, data/actor/character.mjs
    - names: ActiveEffect.getEffectStart
      note: An effect that runs out is kept, with `duration.expired`. Clearing that and setting `start` starts it again.
      versions: [14]
      evidence: issue 13743 on 14; foundryvtt/dnd5e issue 6995 on 14; foundryvtt/dnd5e pull 7077 on 14

  Scenes and tokens:
    - names:
        Scene#grid, Scene#width, Scene#height, Scene#padding, TokenDocument#x, TokenDocument#y, TokenDocument#width,
        TokenDocument#height
      note: A token's place is in pixels and its size in squares. That `padding` lies all around the map is inferred; it only decides where a crowd gathers.
      versions: [13, 14]
      evidence: 5e canvas/ability-template.mjs; DS documents/token.mjs; GURPS chat/anim.js
    - names: Scene#tokens, TokenDocument#actor, TokenDocument#actorId, TokenDocument#actorLink, TokenDocument#delta,
        TokenDocument#texture, TokenDocument#hidden, TokenDocument#object, Token#visible
      versions: [13, 14]
      evidence: 5e migration.mjs, documents/actor/actor.mjs
    - names: TokenDocument.createDocuments
      note: A summons makes one from a prototype's data, with `x`, `y` and `elevation`. A square is the scene's `grid.size`.
      versions: [13, 14]
      evidence: 5e documents/activity/summon.mjs, canvas/token-placement.mjs; DS documents/token.mjs
    - names: CONFIG.Scene.documentClass, Scene.createDocuments
      note:
        A compendium's scene is written as v13 stores one, with `background` and no `levels`, and v14 is left to migrate it.
        It is copied as it was read, so no code of ours names either. Its tokens' actors are copied first.
      versions: [13, 14]
      evidence: CR crucible.mjs; DS documents/scene.mjs; SD
        data/packs/quickstart-adventures.db/the_lost_citadel_of_the_scarlet_minotaur__0qbqDCsioL4HWVvW.json; issue 12642 on 13
      unproven:
        That v14 gives a scene in a Scene compendium its Level as it does one in Shadowdark's Adventure, and that an SVG draws
        sharply as a background. If not, the GM picks the picture from `maps/` in the scene's settings.
    - names: Scene.createDocuments
      note:
        Where no scene is active, Foundry activates the first that is created, by whatever means, unless another says that it is
        `active`. So an empty scene is made, with `active` and no `tokenVision`, before one of ours.
      versions: [13, 14]
      evidence: issue 12630 on 13; issue 12642 on 13; AB tools/dev/e2e-combat-order.mjs
      unproven: That v14 activates a first scene too. If it doesn't, the empty scene is not needed, and the GM can delete it.
    - names: Scenes#viewed, Scenes#active
      versions: [13, 14]
      evidence: GURPS chat/chat-processors.js, lib/miscellaneous-settings.js
    - names: User#targets, Token#actor
      versions: [13, 14]
      evidence: 5e utils.mjs
    - names: CONST.TOKEN_DISPOSITIONS
      note: Defaults for `prototypeToken` yield to the creation data.
      versions: [13, 14]
      evidence: DS data/actor/hero.mjs; 5e data/actor/character.mjs
    - names: CONST.TOKEN_DISPLAY_MODES
      note: A token's `displayName` and `displayBars` are `NONE` by default, and its `sight` is not `enabled`.
      versions: [13, 14]
      evidence: WFRP model/actor/base.js; 5e data/actor/character.mjs; foundryvtt/dnd5e pull 6692
    - names: CONFIG.Token.documentClass, TokenDocument#getBarAttribute, Actor#modifyTokenAttribute
      note:
        Both are overridden. A bar whose value isn't stored needs `editable`. Foundry's own edit holds a bar between 0 and
        its maximum.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, documents/token.mjs, documents/actor/actor.mjs
    - names: TokenDocument#isSecret
      note: A token that isn't drawn has no `object`, and counts as out of sight.
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs; issue 14503 on 14
    - names: TokenDocument#_source
      note: Its `level` is the id of the level of its scene that it is on.
      versions: [14]
      evidence: CR canvas/movement-polygon.mjs
    - names: Document#updateEmbeddedDocuments, Document#deleteEmbeddedDocuments
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs
    - names: User#active, Combatant#token
      versions: [13, 14]
      evidence: DS13 applications/apps/saving-throw-manager.mjs, documents/combat.mjs; DS applications/apps/saving-throw-manager.mjs, data/actor/hero.mjs
    - names: Scene#grid, TokenDocument#x, TokenDocument#y, TokenDocument#width, TokenDocument#height, TokenDocument#sort
      note: Distances are worked out from the grid's `size`, `distance` and `units`. A token's place is its top left corner in pixels, and its size is in squares.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, canvas/token.mjs, canvas/ability-template.mjs; GURPS actor/effect-modifier-popout.js, chat/anim.js; SD system/src/hooks/canvas.mjs
    - names: canvas.tokens
      note: Its `controlled` lists the selected tokens. With no map there is no layer.
      versions: [13, 14]
      evidence: 5e utils.mjs, documents/chat-message.mjs
    - names: Hooks:targetToken
      note: It gives the user, the token and whether it is now targeted, for every user's targets.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, canvas/token.mjs; DS applications/apps/targeted-condition-prompt.mjs
    - names: Hooks:createToken, Hooks:updateToken, Hooks:deleteToken, Hooks:refreshToken
      note: An open list of characters is redrawn soon after the last of these. Their arguments are not read.
      versions: [13, 14]
      evidence: SD system/src/hooks/npc.mjs; GURPS actor/effect-modifier-control.js
      unproven: No source here shows `deleteToken` or `refreshToken`. Without them, a list's distances catch up at its next change.
    - names: Token#_onHoverIn, Token#_onHoverOut, .message-sender
      note: Called with a pointer event of the page's, and `hoverOutOthers`, on a token that is `visible`. A failure is only logged.
      versions: [13, 14]
      evidence: 5e documents/chat-message.mjs; DS applications/apps/power-roll-dialog.mjs; DS13 applications/apps/power-roll-dialog.mjs
    - names: canvas.interface, Token#center
      note: Its `createScrollingText` takes a point, the text, and `fill`, `fontSize`, `stroke` and `strokeThickness`. It draws on this client alone. A failure is only logged.
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs; DS data/actor/base-actor.mjs; DS13 data/actor/base-actor.mjs
    - names: Actor#_preUpdate
      note: What it adds to the update's options reaches every client. That is how they learn what a harm bar held before.
      versions: [13, 14]
      evidence: 5e data/actor/templates/attributes.mjs; DS data/actor/base-actor.mjs
    - names: Hooks:dropCanvasData
      note: Its second argument is the dragged data, with `x` and `y` in the scene's pixels.
      versions: [13, 14]
      evidence: SD system/src/hooks/canvas.mjs; GURPS damage/index.ts, damage/damagechat.js
    - names: core.noCanvas
      note: The setting that turns the map off.
      versions: [13, 14]
      evidence: SO readyHook.js; issue 14016 on 14

  Combat and time:
    - names: game.combat, game.combats, Combat#combatants, Combat#round, Combat#started, Combat#active
      versions: [13, 14]
      evidence: 5e documents/combat.mjs, data/chat-message/turn-message-data.mjs; WFRP apps/roll-dialog/roll-dialog.js,
        apps/roll-dialog/attack-dialog.js; DCC action-dice-tracker.mjs
    - names: Combat#rollInitiative, Combat#startCombat
      note: Overridden in a subclass.
      versions: [13, 14]
      evidence: 5e documents/combat.mjs
    - names: Combat#nextTurn, Combat#nextRound
      note: The first is overridden in a subclass, and may call the second.
      versions: [13, 14]
      evidence: YZEC combat/combat.js; SR5 combat/SR5Combat.ts; DS documents/combat.mjs
    - names: Combat#_preUpdate
      note: Overridden. A `turn` that it puts in the changes is the one that is written.
      versions: [13, 14]
      evidence: CR documents/combat.mjs, models/combat-combat.mjs
      unproven: Only a v14 system was seen to change `turn` there. If v13 ignores it, the turn stops at those who can't act.
    - names: Combatant#defeated
      note: The tracker's skull sets it along with the `dead` status. We only read it.
      versions: [13, 14]
      evidence: DCC defeated.mjs; YZEC combat/duplicate-combatant.js
    - names: Combat#turns, Combat#turn, Combat#combatant
      note: The turn may be `null`.
      versions: [13, 14]
      evidence: DS documents/combat.mjs, applications/sidebar/tabs/combat-tracker.mjs; 5e documents/token.mjs; DS13
        documents/combat.mjs, applications/sidebar/tabs/combat-tracker.mjs
    - names: Combatant#actor, Combatant#hidden, Combatant#initiative, ui.combat.render
      versions: [13, 14]
      evidence: 5e documents/combatant.mjs; DS documents/combat.mjs; WFRP hooks/combat.js
    - names: Hooks:updateCombat, Hooks:deleteCombat, Hooks:createCombatant, Hooks:updateCombatant, Hooks:deleteCombatant
      versions: [13, 14]
      evidence: DCC chat-and-hook-wiring.mjs; GURPS effects/active-effect-timesup.js; SD system/src/hooks/combat.mjs
    - names: Hooks:createScene
      versions: [13, 14]
      evidence: CCM ccm.mjs; CCM13 ccm.mjs
    - names: game.time.worldTime, game.time.advance, CONFIG.time.roundTime, Hooks:updateWorldTime
      note: Time advances by seconds.
      versions: [13, 14]
      evidence: 5e data/calendar/calendar-data.mjs, documents/actor/actor.mjs, dnd5e.mjs

  Users and sockets:
    - names: game.user, game.users, User#isGM, User#isActiveGM, Users#activeGM
      versions: [13, 14]
      evidence: 5e documents/item.mjs, documents/active-effect.mjs
    - names: Hooks:updateUser
      note: Every client gets the user and the changes. That all get them in one order is inferred; if two differ, their
        turns with no GM wait five seconds, or overlap.
      versions: [13, 14]
      evidence: DCC fleeting-luck.js; SD system/src/hooks/light-source-tracker.mjs
    - names: game.socket.emit, game.socket.on, Hooks:userConnected
      note: A listener's second argument is the sender's id.
      versions: [13, 14]
      evidence: socketlib socketlib.js; DCC socket.mjs; SD system/src/hooks/light-source-tracker.mjs

  Chat:
    - names: ChatMessage#renderHTML, .message-content, ChatMessage#author, ChatMessage#whisper, ChatMessage.getSpeaker
      versions: [13, 14]
      evidence: 5e documents/chat-message.mjs, documents/actor/actor.mjs
    - names: ChatMessage#visible
      note: Narrowed in a subclass.
      versions: [13, 14]
      evidence: DS documents/chat-message.mjs; DS13 documents/chat-message.mjs
    - names: Hooks:createChatMessage, Hooks:updateChatMessage, Hooks:deleteChatMessage
      versions: [13, 14]
      evidence: 5e dnd5e.mjs; WFRP hooks/chat.js
    - names: core.rollMode
      note: The setting that holds a user's visibility mode.
      versions: [13]
      evidence: 5e dice/basic-roll.mjs
    - names: core.messageMode
      note: The setting that holds a user's visibility mode.
      versions: [14]
      evidence: 5e dice/basic-roll.mjs
    - names: Hooks:renderChatMessageHTML
      note: It is called inside `renderHTML`, with the whole element, and listeners run in the order that they were added.
      versions: [13, 14]
      evidence: DS draw-steel.mjs; DS13 draw-steel.mjs; issue 11984
    - names: ChatMessage#_onCreate, ChatMessage#_onUpdate, ui.chat, ChatLog#notify
      note:
        An update doesn't notify, and its options reach every client. With `newMessage`, the card pops up while the chat is
        not showing.
      versions: [13, 14]
      evidence: DS documents/chat-message.mjs; DS13 documents/chat-message.mjs; DSN13 Dice3D.js; issue 13720
    - names: "#chat-notifications"
      note: It holds the pop-ups. Some v13 builds leave one transparent once its message is updated.
      versions: [13, 14]
      evidence: 5e applications/components/chat-tray-element.mjs; DSN13 Dice3D.js; issue 13257 on 13
    - names: ChatLog#scrollBottom, ChatLog#isAtBottom, ChatLog#popout, ApplicationV2#rendered
      note: The log scrolls only for a new message, and only for its author or for someone at the bottom.
      versions: [13, 14]
      evidence: 5e documents/chat-message.mjs, applications/token-config.mjs; DSN13 Dice3D.js; FU ui/chat-log.mjs; issue 13202

  Dice:
    - names: Roll#evaluate, Roll#_evaluated, Roll#dice, Roll#total, Roll#formula, Roll#options, CONFIG.sounds.dice
      note: Evaluating with `allowInteractive` and `minimize`.
      versions: [13, 14]
      evidence: 5e dice/basic-roll.mjs, enrichers.mjs
    - names: Roll#render, Roll#toJSON
      note: Rendering with `flavor` and `isPrivate`. A message's `rolls` are JSON strings.
      versions: [13, 14]
      evidence: 5e dice/basic-roll.mjs; DS rolls/power.mjs, documents/chat-message.mjs,
        data/pseudo-documents/message-parts/base-message-part.mjs; DS13
        data/pseudo-documents/message-parts/base-message-part.mjs
    - names: DiceTerm#faces, DiceTerm#results
      note: Each result's `result` and `active`.
      versions: [13, 14]
      evidence: 5e dice/d20-die.mjs, dice/d20-roll.mjs
    - names: CONFIG.Dice.randomUniform
      versions: [13, 14]
      evidence: WFRP apps/name-gen.js
    - names: game.dice3d.showForRoll
      versions: [13, 14]
      evidence: DS compatibility/dsn.mjs; DS13 compatibility/dsn.mjs
    - names: Hooks:diceSoNiceMessagePreProcess, Hooks:diceSoNiceMessageProcessed
      note: With `willTrigger3DRoll`. The module's later releases heed the first, and its earlier ones the second.
      versions: [13, 14]
      evidence: Bridge scripts/dsn-suppressor.js; DSN main.js

  Tables, cards and journals:
    - names: RollTable#formula, RollTable#results, TableResult#range, TableResult#description
      versions: [13, 14]
      evidence: WFRP system/tables-wfrp4e.js; DCC spell-result.js, spell-duel.js
    - names: game.cards, Cards#cards, Card#drawn
      versions: [13, 14]
      evidence: CCM api/layout.mjs, api/recall-card.mjs; YZEC combat/cards.js; CCM13 api/layout.mjs

  Windows:
    - names: foundry.applications.api.ApplicationV2, foundry.applications.api.HandlebarsApplicationMixin,
        ApplicationV2.DEFAULT_OPTIONS, ApplicationV2#id, ApplicationV2#element, ApplicationV2#title,
        ApplicationV2#render, ApplicationV2#_prepareContext, ApplicationV2#_onFirstRender, ApplicationV2#_onRender,
        ApplicationV2#_onClose, foundry.applications.instances
      note: The options `actions` and `form`.
      versions: [13, 14]
      evidence: 5e applications/api/application.mjs, applications/api/application-v2-mixin.mjs,
        applications/api/pseudo-document-sheet.mjs, applications/roll-table-sheet.mjs, settings.mjs,
        applications/activity/activity-choice-dialog.mjs
    - names: ApplicationV2#_replaceHTML, [data-application-part]
      note: It is given the parts' elements by id.
      versions: [13, 14]
      evidence: 5e applications/api/application-v2-mixin.mjs, applications/compendium-browser.mjs
    - names: ApplicationV2#close
      note: With `animate`.
      versions: [13, 14]
      evidence: 5e applications/calendar/base-calendar-hud.mjs
    - names: window.controls
      note: An option. A subclass's header controls are added to its parents', and each runs the action that it names. Its `visible` can be a function of the sheet.
      versions: [13, 14]
      evidence: 5e applications/actor/api/base-actor-sheet.mjs; DS applications/sheets/actor-sheet.mjs, applications/sheets/npc-sheet.mjs
    - names: ApplicationV2#_preClose
      note: The element is still there.
      versions: [13, 14]
      evidence: Cal scripts/applications/calendar/calendar-editor.mjs; issue 12042 on 13
    - names: ApplicationV2#setPosition
      note: With `left` and `top`, when the screen changes shape. Whether it also narrows the window doesn't matter, since the styles do.
      versions: [13, 14]
      evidence: 5e applications/advancement/advancement-manager.mjs; CR canvas/tree/talent-tree.mjs
    - names: .window-header, .header-control, .controls-dropdown, button.toggle
      note: On a touch screen these are enlarged in our windows, and an editor's toggle is shown without being hovered over.
      versions: [13, 14]
      evidence: 5e less/v2/apps.less, less/elements.less; DS styles/system/applications/applications.css
    - names: ApplicationV2#bringToFront
      versions: [13, 14]
      evidence: Cal13 scripts/applications/climate-editor.mjs; Cal scripts/applications/weather/climate-editor.mjs
    - names:
        foundry.applications.sheets.ActorSheetV2, foundry.applications.sheets.ItemSheetV2, DocumentSheetV2#document,
        DocumentSheetV2#isEditable, ActorSheetV2#actor, HandlebarsApplication.PARTS,
        HandlebarsApplication#_configureRenderParts, ApplicationV2.TABS, ApplicationV2#_prepareTabs
      note: A sheet's constructor takes its `position`.
      versions: [13, 14]
      evidence:
        DS applications/sheets/actor-sheet.mjs, applications/sheets/item-sheet.mjs; UTS apps/actor/actorSheet.mjs; 5e
        applications/actor/api/base-actor-sheet.mjs; Odd sheets/attack-sheet.mjs; CoC coc7/models/item/global-sheet.js;
        DS13 applications/api/pseudo-document-sheet.mjs
    - names: ActorSheetV2#_onDropItem, ActorSheetV2#_onSortItem, .draggable
      versions: [13, 14]
      evidence: DS applications/sheets/actor-sheet.mjs, applications/api/document-sheet.mjs; DS13
        applications/sheets/actor-sheet.mjs, applications/api/document-sheet.mjs; issue 11648; issue 12914
    - names: foundry.applications.apps.FilePicker, FilePicker.implementation, FilePicker#browse
      versions: [13, 14]
      evidence: 5e applications/api/application-v2-mixin.mjs
    - names: ActorSheetV2#_onDropFolder, ActorSheetV2#_canDragStart
      note: The first is given a Folder, or its drop data.
      versions: [13, 14]
      evidence: DS applications/api/document-sheet.mjs, applications/sheets/actor-sheet.mjs; 5e applications/actor/api/base-actor-sheet.mjs
    - names: Folder#contents, CompendiumCollection#folders
      note: In a compendium a folder holds index entries, and its `children` may be unset. `contents` throws for a folder of compendia.
      versions: [13, 14]
      evidence: 5e applications/actor/api/base-actor-sheet.mjs; DS applications/sheets/actor-sheet.mjs; issue 11292; issue 12180
    - names: ApplicationV2#_configureRenderOptions, ApplicationV2#options
      note: It sets `window.title` and `position`.
      versions: [13, 14]
      evidence: 5e applications/api/application-v2-mixin.mjs; DS applications/api/pseudo-document-sheet.mjs; CoC coc7/models/actor/character-sheet-v2.js
    - names: editImage
      note:
        The sheets' action is overridden, and the picture has `data-edit`. Foundry leaves a token with a system's default
        picture as it is when the portrait changes.
      versions: [13, 14]
      evidence: 5e applications/api/primary-sheet-mixin.mjs, templates/items/header.hbs; MetaMorphic-Digital/draw-steel pull 1953

  Text and templates:
    - names: foundry.applications.ux.TextEditor, TextEditor.implementation, TextEditor.enrichHTML,
        TextEditor.getDragEventData
      note: Enriching with `secrets` and `relativeTo`.
      versions: [13, 14]
      evidence: 5e applications/item/item-sheet.mjs
    - names: section.secret, <secret-block>
      note: A secret's button is no part of its text, so a printed sheet leaves it out.
      versions: [13, 14]
      evidence: 5e applications/item/item-sheet.mjs
    - names: CONFIG.TextEditor.enrichers
      note: With `id` and `onRender`.
      versions: [13, 14]
      evidence: 5e enrichers.mjs
    - names: HTMLProseMirrorElement#open
      note: The element `<prose-mirror>` with `document-uuid` and `toggled`, and its `change` event.
      versions: [13, 14]
      evidence: 5e templates/actors/tabs/character-biography.hbs, applications/api/application-v2-mixin.mjs; Odd
        templates/attack-main.hbs; issue 11577; issue 12061 on 13
    - names: HTMLProseMirrorElement#value
      note: An open editor gives its unsaved text, though on v13 not in its HTML mode. On v14 an editor saves as it is
        removed.
      versions: [13, 14]
      evidence: AB utils.js; issue 11110; issue 11995 on 13; issue 13605 on 13; the-metalworks/cosmere-rpg pull 726
    - names: foundry.applications.handlebars.loadTemplates, foundry.applications.handlebars.renderTemplate
      note: Named partials, dynamic partials with `lookup`, and `@partial-block`.
      versions: [13, 14]
      evidence: 5e utils.mjs, documents/item.mjs, templates/activity/parts/activity-effects.hbs; DS
        templates/sheets/pseudo-documents/power-roll-effect-sheet/details-tiers.hbs
    - names:
        helper:localize, helper:checked, helper:selectOptions, helper:eq, helper:ne, helper:gt, helper:and, helper:or,
        helper:not, helper:concat, helper:ifThen
      note: The helper `localize` takes named values, and a key from `concat`.
      versions: [13, 14]
      evidence:
        5e templates/actors/npc-header.hbs, templates/items/advancement.hbs, templates/shared/fields/field-damage.hbs,
        templates/shared/fields/field-targets.hbs, templates/shared/active-effects.hbs,
        templates/actors/config/tools-config.hbs, templates/actors/config/habitat-config.hbs,
        templates/actors/config/skill-tool-config.hbs
    - names: Actor#getRollData
      note: It is given to `enrichHTML` as `rollData`. Our override gives a player a copy without the secret scores.
      versions: [13, 14]
      evidence: 5e applications/actor/character-sheet.mjs, applications/item/item-sheet.mjs; DS documents/actor.mjs
    - names: <prose-mirror>
      note: It is given `data-document-uuid` too, has a `close` event, and is set up again whenever it is put back in a page.
      versions: [13, 14]
      evidence: DS templates/sheets/journal/pages/reference/content-edit.hbs; 5e templates/journal/journal-editor.hbs; issue 11577; issue 14124
    - names: Handlebars.registerHelper, Handlebars.SafeString, Handlebars.escapeExpression
      note: Early builds of v13 indent every line that a partial puts out.
      versions: [13, 14]
      evidence: DS helpers/handlebars.mjs, data/pseudo-documents/power-roll-effects/other-effect.mjs; 5e utils.mjs; issue 13102

  The sidebar, hotbar and tours:
    - names: Hooks:renderCombatTracker, Hooks:renderActorDirectory, ui.actors
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, settings.mjs
    - names: .combat-tracker-header, [data-combatant-id], .token-name, .directory-header
      versions: [13, 14]
      evidence: WFRP hooks/combat.js; DCC action-dice-tracker.mjs; CoC coc7/setup/compendium-filter.js; 5e
        applications/combat/combat-tracker.mjs
    - names: Hooks:renderCompendiumDirectory
      versions: [13, 14]
      evidence: 5e dnd5e.mjs
    - names: ui.compendium, [data-pack]
      note:
        The tab is redrawn when a setting hides packs. A pack whose `ownership` is `LIMITED` is left out of it, and can
        still be read by code (issue 9318).
      versions: [13, 14]
      evidence: OD6 config/settings/display.ts; DCC browser-tests/e2e/active-effects.spec.js
      unproven:
        No source that declares v13 shows them, and none shows rows being removed. The compiler checks `ui.compendium`
        against v13's types, and a row that isn't found only stays in view.
    - names: Hooks:hotbarDrop, game.macros, Macro#isAuthor, Macro#command, User#assignHotbarMacro, User#can
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, documents/macro.mjs
    - names: User#hotbar
      note: The macro's id for each slot that is filled, on five pages of ten.
      versions: [13, 14]
      evidence: GURPS gurps.js
    - names: ui.hotbar, Hotbar#locked
      note: The drop hook fires before Foundry tests the lock.
      versions: [13, 14]
      evidence: HUD hud/persistent/shortcuts.ts; issue 10676; issue 14713 on 14
      unproven: No source that declares v13 shows the property. If it is absent there, the bar counts as unlocked.
    - names: foundry.nue.Tour, Tour#_preStep, game.tours.register
      versions: [13, 14]
      evidence: CoC coc7/apps/tour.js, coc7/tours/enable-variant-rules-en.js, coc7/setup/register-tours.js; SR5
        tours/sr5Tours.ts
    - names: game.tours.get, Tour#start, Tour#_getTargetElement, Tour#canStart
      note: A tour's key is its namespace and id.
      versions: [13, 14]
      evidence: issue 6984; issue 7644; issue 13355 on 13
      unproven:
        No package shows them. The compiler checks them against v13's types, the system defines and reads `canStart`
        itself, and a tour starts only after all else is set up.
    - names: Tour#status, Tour#exit, game.tours.contents
      note: Starting a tour during another throws.
      versions: [13, 14]
      evidence: AB tools/dev/lib.mjs; issue 8187
      unproven: No source that declares v13 shows them. The compiler checks them against v13's types.

documentTypes:
  Any document:
    - names: Document.createDocuments
      note: An `_id` is kept only with `keepId`. Embedded documents keep theirs, since `keepEmbeddedIds` is on for every
        type but Cards.
      versions: [13, 14]
      evidence: Vaults foundry/scripts/instance.mjs; 5e migration.mjs; issue 10349
    - names: Document.createDocuments
      note: An embedded id that exists is refused. A world document of that id may be replaced.
      versions: [13, 14]
      evidence: issue 9223; issue 14156 on 14; foundryvtt/dnd5e pull 7102 on 14
      unproven:
        No source says outright what the server does with a world document's id. The system looks for the document
        before it creates one.
    - names: Document#_preCreate
      note: Its data is what the caller gave, without defaults, so a default can yield to it.
      versions: [13, 14]
      evidence: CR documents/actor.mjs; DS13 data/actor/hero.mjs; issue 8096
    - names: Document#_preCreate
      note:
        It isn't called for documents inside the one that is created. An `ownership` written with `updateSource` changes
        the default for later documents.
      versions: [14]
      evidence: AB item/item.js, actor/actor.js
    - names: Document#_preUpdate
      note:
        It is given the changes before they are diffed, and may add to them. v14 has already dropped keys outside the
        schema.
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs; issue 10841; issue 10842; issue 14411 on 14
    - names: Document#update
      note: Objects are merged. Dotted keys are expanded, inside arrays too, so no stored key may hold a dot.
      versions: [13, 14]
      evidence: 5e applications/actor/api/base-actor-sheet.mjs; DCC action-dice-tracker.mjs; issue 8176; issue 14367 on 14
    - names: Document#update
      note:
        With `diff` off, a value that the client holds already is still saved. On v14, `recursive` off brings the diff
        back.
      versions: [13, 14]
      evidence: 5e migration.mjs; AB cairn.js; foundryvtt/pf2e pull 22715 on 14
    - names: Document#update
      note: Only a GM may change `ownership`, whole or by one path. Whoever creates a document is added as an owner.
      versions: [13, 14]
      evidence: CoC coc7/apps/chaosium-canvas-interface-drawing-toggle.js; Cal13 scripts/notes/note-manager.mjs; AB
        actor/actor.js; issue 12938 on 13; issue 14450 on 14
    - names: Document#_source
      note:
        The server sanitises HTML fields and decodes their entities, so Undo compares with what was stored and not what
        was sent. A system's fields are those in `htmlFields`.
      versions: [13, 14]
      evidence: 5e system.json; AB utils.js; issue 7629; issue 8680
    - names: Document#_stats
      note: Creation data may set `compendiumSource`, and a duplicate may keep it.
      versions: [13, 14]
      evidence: 5e utils.mjs, documents/actor/actor.mjs
    - names: foundry.data.operators.ForcedReplacement, ForcedReplacement.create
      note: It stores a value whole, whatever the client's copy holds.
      versions: [14]
      evidence: AB actor/actor.js; foundryvtt/pf2e pull 22715 on 14
    - names: Document.createDocuments, Document#importFromJSON, game.world.id
      note:
        Both are overridden, to cut a copy's links, and the first for tokens too. Import Data is an update that nothing marks. A copy is given its id
        beforehand, with `keepId`.
      versions: [13, 14]
      evidence: 5e documents/item.mjs, applications/settings/compendium-browser-settings.mjs; CoC coc7/setup/register-settings.js; issue 9730; issue 12532
    - names: Document#_stats
      note:
        A copy has `createdTime`, `duplicateSource`, `compendiumSource` or `exportSource`, which has `worldId` and `uuid`. A
        drag can set the second and third on a world's document.
      versions: [13, 14]
      evidence: DS data/actor/hero.mjs; DS13 data/actor/hero.mjs; issue 12152; issue 13057; issue 13369; issue 14602
    - names: foundry.utils.mergeObject, foundry.utils.deepClone, TableResult#weight
      versions: [13, 14]
      evidence: 5e migration.mjs; WFRP system/tables-wfrp4e.js
    - names: DocumentSheetV2#isVisible
      note: Overridden, so that a player can read the spells of a grimoire that they may choose, and open their demon.
      versions: [13, 14]
      evidence: 5e applications/api/pseudo-document-sheet.mjs; foundryvtt/dnd5e issue 5631; issue 10520
      unproven: No source shows an override being obeyed. If it isn't, those sheets don't open for a player.

  Actor:
    - names: Actor.create
      note: Defaults for `prototypeToken` are set in `_preCreate`. Without them a token is unlinked, hostile and has no
        sight.
      versions: [13, 14]
      evidence: CR documents/actor.mjs; DS13 data/actor/hero.mjs; AB actor/actor.js
    - names: Actor#delete
      note: Its tokens and combatants stay, with no `actor`. Any player can control such a token.
      versions: [13]
      evidence: issue 9111; issue 12832 on 13
    - names: Actor.createDialog
      note: It has a fourth argument, the options for rendering the sheet.
      versions: [14]
      evidence: AB actor/actor.js

  An unlinked token's actor:
    - names: Actor#update, Actor#createEmbeddedDocuments
      note:
        It is written like any actor, with the same hooks, and the token stores the difference. An item that is changed
        is copied whole into the token.
      versions: [13, 14]
      evidence: 5e migration.mjs; issue 8973; issue 9095; issue 9131
    - names: Item#delete
      note: An inherited item leaves a tombstone. Undo creates the item again under the same id.
      versions: [13, 14]
      evidence: issue 9095; issue 9956
      unproven:
        No source shows an item being created over its tombstone. If that is refused, the card names the item as not
        restored.
    - names: TokenDocument#delta
      note: A model never migrates it, so the system does. On v14 it may be `null`.
      versions: [13, 14]
      evidence: 5e migration.mjs; issue 10353; issue 14683 on 14
    - names: Actor#update
      note: A value that is replaced with `_replace` on the world's actor doesn't reach its tokens until a reload.
      versions: [14]
      evidence: issue 14394 on 14

  Item and ActiveEffect:
    - names: Item.createDocuments
      note: With an actor as `parent` and `keepId`.
      versions: [13, 14]
      evidence: CoC coc7/models/actor/document-class.js; DS13 applications/sheets/actor-sheet.mjs
    - names: ActiveEffect.create, ActiveEffect#update
      note:
        An effect is made with a `parent`, and switched with `disabled`. An item's effects apply from the item, since
        `legacyTransferral` is off by default.
      versions: [13, 14]
      evidence: 5e applications/actor/api/base-actor-sheet.mjs, applications/actor/character-sheet.mjs; issue 11412
    - names: ActiveEffect#_source
      note: Its rules are in `system.changes`, where v13 has `changes`.
      versions: [14]
      evidence: issue 13740 on 14

  ChatMessage:
    - names: ChatMessage.create, ChatMessage#update
      note: A message of a sub-type is made with its own `_id` and `keepId`. Only its author or a GM may update it.
      versions: [13, 14]
      evidence: WFRP system/rolls/test-wfrp4e.js
    - names: ChatMessage.create
      note:
        A message that is made without a mode keeps its own `whisper` and `blind`. It makes no speech bubble unless its
        style or mode is in character.
      versions: [13, 14]
      evidence: issue 11442 on 13; issue 14607 on 13 and 14; AB utils.js
    - names: ChatMessage.deleteDocuments
      note: Overridden. Clearing the chat calls it with no ids and `deleteAll`, which no hook is told of.
      versions: [13, 14]
      evidence: GURPS chat/chat-processors.js; issue 11310
      unproven:
        No source shows that Foundry's own button goes through the system's class. If it doesn't, it deletes pending cards
        too. Clear the chat, on the GM's panel, names each message, and is the same either way.
    - names: ChatMessage#visible
      note: A whisper that has `rolls` is shown to everyone as a stub, so a private card has none.
      versions: [14]
      evidence: AB utils.js

  Combat and Combatant:
    - names: Combat#update
      note: The `round` and `turn` can be written directly, and `turn` may be `null`.
      versions: [13, 14]
      evidence: DS documents/combat.mjs; DS13 documents/combat.mjs
    - names: Combat.create
      note: With `active` and no scene. That every tracker then shows it is inferred; if one doesn't, the GM picks it there.
      versions: [13, 14]
      evidence: AB tools/dev/e2e-combat-order.mjs; issue 13095 on 13
    - names: Combatant.create
      note:
        With `actorId`, `tokenId`, `sceneId` and `initiative`. The token is optional, and one from another scene unlinks
        the encounter from its own. One with no token is given an `img` where its actor's portrait would undo a disguise.
      versions: [13, 14]
      evidence: CR const/action.mjs; UTS documents/UTSCombat.mjs; issue 10829; issue 11062; issue 13095 on 13
    - names: Combatant#update
      note: The turn stays with whoever has it when initiatives change, unless `combatTurn` gives its place.
      versions: [13, 14]
      evidence: YZEC combat/combatant.js; AB combat.js; issue 11531; issue 12990 on 13
    - names: Combatant.create, Combatant#delete
      note: The turn stays with whoever has it. If they are deleted, it goes to the next.
      versions: [13]
      evidence: issue 12009 on 13; issue 12709 on 13; issue 12747 on 13
    - names: Combatant#update
      note: Its actor's owner may write `initiative` and `flags`.
      versions: [13, 14]
      evidence: issue 10501; issue 12386 on 13; the-metalworks/cosmere-rpg pull 391; DCC action-dice-tracker.mjs
      unproven:
        DCC says that an owner's flag is often refused. A player writes one only with no GM online, and the card then
        names a write that failed.

  Cards and Card:
    - names: Cards.create
      note: Its cards get new ids unless `keepEmbeddedIds` is given.
      versions: [13, 14]
      evidence: Vaults foundry/scripts/instance.mjs
    - names: Card.create, Card#suit, Card#value
      note: A card has `suit`, `value`, `faces`, `face`, `back` and `sort`.
      versions: [13, 14]
      evidence: CCM apps/CardSheet.mjs; CCM13 apps/CardSheet.mjs
    - names: Card#update
      note: A deck's own cards can be marked `drawn` and back, with no pile.
      versions: [13, 14]
      evidence: YZEC combat/cards.js; CCM api/recall-card.mjs
    - names: Cards#delete
      note: A deck is recalled first, which may post in chat.
      versions: [13, 14]
      evidence: issue 10319; issue 8464
      unproven: Both reports are older than v13. The system never deletes a deck.

  RollTable and TableResult:
    - names: RollTable.create, TableResult.create
      note: A table is made with its `formula` and `results`. A row has a `range`, a `name` and an HTML `description`.
      versions: [13, 14]
      evidence: DCC browser-tests/e2e/action-dice-tracker.spec.js; DS13
        packs/tables/Careers_g1LQD6bklOvjii2v/RollTable_Agent___Inciting_Indicent_gJQM1MIN4KsGUXuh.json

  JournalEntry and JournalEntryPage:
    - names: JournalEntry.create, JournalEntry.createDocuments, JournalEntry#update
      note: With `ownership`, `folder` and `flags`.
      versions: [13, 14]
      evidence:
        Cal scripts/notes/note-manager.mjs, scripts/importers/base-importer.mjs; Cal13 scripts/notes/note-manager.mjs,
        scripts/importers/base-importer.mjs
    - names: JournalEntry#pages
      versions: [13, 14]
      evidence: 5e applications/journal/table-of-contents.mjs
    - names: JournalEntryPage#ownership
      note: A page that is made with none follows its journal. One whose `default` is none is for GMs, whoever may open the journal.
      versions: [13, 14]
      evidence: DS packs/journals/JournalEntry_Conditions_hDhdILCi65wpBgPZ.json; issue 14721; issue 7378; foundryvtt/foundryvtt-premium-content issue 521
      unproven:
        No source here declares v13. The GMs' page is also in a journal that no player may open, and the open page
        is made as those above are.
    - names: JournalEntry#sheet
      note: It is rendered with `pageId`, to open at that page.
      versions: [13, 14]
      evidence: 5e applications/journal/table-of-contents.mjs; DS applications/sidebar/apps/table-of-contents.mjs
    - names: JournalEntryPage.create
      note: With a `parent`, `text.content` and `title.level`.
      versions: [13, 14]
      evidence: Cal scripts/notes/note-manager.mjs; Cal13 scripts/notes/note-manager.mjs

  Folder:
    - names: Folder.create
      note: With a `name`, a `type` and `flags`. The system never changes or deletes one.
      versions: [13, 14]
      evidence: CoC coc7/apps/coc-id-compendium-populate.js

  Macro:
    - names: Macro.create
      note:
        A script is made by the user who drops it, and found again by `isAuthor` and `command`. Players may make and run
        scripts unless the GM forbids it.
      versions: [13, 14]
      evidence: 5e documents/macro.mjs; foundryvtt/dnd5e issue 1458; issue 11210

  User:
    - names: User#setFlag
      note: Users may write their own flags, and an object is merged with the one before.
      versions: [13, 14]
      evidence: 5e applications/actor/api/base-actor-sheet.mjs
    - names: User#character
      note: It is stored as an actor's id, and a user may save their own.
      versions: [13, 14]
      evidence: 5e enrichers.mjs, applications/award.mjs; issue 9166; issue 10548
      unproven: No source shows whether deleting the actor clears the id. The system reads only the document.
    - names: User#sheet
      note:
        User Configuration opens at each login of a player who has no character. Closing a window while it is being drawn
        takes effect afterwards.
      versions: [13, 14]
      evidence: issue 8082; issue 10282; issue 10346; issue 13051 on 13
      unproven: No report is from v14. If the window doesn't open there, closing it does nothing.

  TokenDocument:
    - names: TokenDocument#delete
      note: Its combatant goes with it, whichever scene is in view.
      versions: [13]
      evidence: issue 11295; issue 11630; issue 12709 on 13

  Setting:
    - names: game.settings.set
      note:
        A world setting can't be written before `ready`. Its `onChange` runs once the write is back, also for the first
        write, and not for a value that is unchanged.
      versions: [13, 14]
      evidence: Miskatonic-Investigative-Society/CoC7-FoundryVTT pull 2013 on 13 and 14; issue 9051; issue 11924 on 13

  Compendium documents:
    - names: CompendiumCollection#configure
      note: A pack is unlocked before its documents are updated, and locked again after.
      versions: [13, 14]
      evidence: 5e migration.mjs
    - names: WorldCollection#fromCompendium
      note:
        It sets `_stats.compendiumSource`, and clears `sort` and `ownership` unless told not to. On v14 an import may
        keep the entry's id.
      versions: [13, 14]
      evidence: 5e data/collection/items-collection.mjs; AB actor/actor.js; foundryvtt/crucible pull 1100 on 14;
        foundryvtt/dnd5e pull 7102 on 14
