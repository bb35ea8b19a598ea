# What the system relies on in Foundry. `npm run api-list` writes foundry-api.md from it.
# docs/building.md describes a row.

documentStandsFor:
  ActiveEffect, Actor, Card, Cards, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage, Macro,
  RollTable, Scene, TableResult, TokenDocument, User

sources:
  5e: { repository: foundryvtt/dnd5e, at: 5.3.3, versions: [13, 14] }
  WFRP: { repository: moo-man/WFRP4e-FoundryVTT, at: 32897839, versions: [13, 14] }
  CoC: { repository: Miskatonic-Investigative-Society/CoC7-FoundryVTT, at: 7974aaca, versions: [13, 14] }
  DS: { repository: MetaMorphic-Digital/draw-steel, at: 1.0.0, versions: [14] }
  DCC: { repository: foundryvtt-dcc/dcc, at: 78a62275, versions: [14] }
  FU: { repository: League-of-Fabulous-Developers/FoundryVTT-Fabula-Ultima, at: be33cf3d, versions: [14] }
  Odd: { repository: voidcase/IntoTheOdd-FoundryVTT, at: 3.5.0, versions: [14] }
  UTS: { repository: MetaMorphic-Digital/universal-tabletop-system, at: 1.1.1, versions: [13] }
  Tidy: { repository: kgar/foundry-vtt-tidy-5e-sheets, at: 2f4b4ae1, versions: [13, 14] }
  GURPS: { repository: crnormand/gurps, at: ac714d44, versions: [13, 14] }
  Cal: { repository: Sayshal/Calendaria, at: 130410e6, versions: [14] }
  SR5: { repository: SR5-FoundryVTT/SR5-FoundryVTT, at: a86d50d3, versions: [14] }
  AB: { repository: domfortunato/air-bladder, at: 67f299b1, versions: [14] }
  SD: { repository: Muttley/foundryvtt-shadowdark, at: cf357e3f, versions: [13, 14] }
  SDM: { repository: luizrcb/foundryvtt-sdm, at: f36321be, versions: [13] }
  CCM: { repository: MetaMorphic-Digital/complete-card-management, at: 8de0e8c, versions: [14] }
  YZEC: { repository: fvtt-fria-ligan/yearzero-combat-fvtt, at: 9bd5b86, versions: [13] }
  socketlib: { repository: farling42/foundryvtt-socketlib, at: 3812543, versions: [13] }
  DSN: { repository: Daedalus11069/dice-so-nice-fork, at: 7e7abbea, versions: [13] }

subjects:
  Setting up:
    - names: Hooks:init, Hooks:ready, game.release.generation, game.system.api, CONFIG.Actor.documentClass,
        CONFIG.Item.documentClass, CONFIG.Combat.documentClass, CONFIG.Combatant.documentClass,
        CONFIG.ChatMessage.documentClass, CONFIG.Actor.dataModels, CONFIG.Item.dataModels,
        CONFIG.ChatMessage.dataModels, CONFIG.Actor.trackableAttributes, CONFIG.Dice.rolls,
        foundry.applications.apps.DocumentSheetConfig, DocumentSheetConfig.registerSheet
      note: The system adds `api` to its package.
      versions: [13, 14]
      evidence: 5e dnd5e.mjs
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
      evidence: DS data/pseudo-documents/message-parts/base-message-part.mjs
    - names: foundry.utils.readTextFromFile, foundry.utils.saveDataToFile
      versions: [13, 14]
      evidence: Cal scripts/applications/settings/preset-manager.mjs
    - names: Hooks.call, Hooks.callAll, Hooks:sorceries.preAct, Hooks:sorceries.act
      note: The two hooks are the system's own.
      versions: [13, 14]
      evidence: 5e documents/activity/mixin.mjs
    - names: Hooks:hotReload, flags.hotReload, Handlebars
      note: The hook gives `path` and `content`.
      versions: [13, 14]
      evidence: DS helpers/hot-reload.mjs, system.json; issue 9027; issue 9950

  Settings:
    - names: game.settings.register, game.settings.get, game.settings.set, game.settings.registerMenu
      note: With `onChange`, `config`, `name`, `hint`, the type Array, and `choices` on a Number.
      versions: [13, 14]
      evidence: 5e settings.mjs, migration.mjs; CoC coc7/setup/register-settings.js; SD system/src/settings.mjs
    - names: Hooks:createSetting, Hooks:updateSetting
      note: A world setting is created when it is first set.
      versions: [13, 14]
      evidence: WFRP hooks/settings.js; issue 9051

  Documents:
    - names: Document#id, Document#uuid, Document#name, Document#img, Document#type, Document#system, Document#flags,
        Document#parent, Document#pack, Document#_source, Document#_stats, Document#isOwner, Document#sheet,
        Document#toObject, Document#update, Document#updateSource, Document#delete, Document#getFlag, Document#setFlag,
        Document#createEmbeddedDocuments, Document#_preCreate, Document#_preUpdate, Document.implementation,
        Document.create
      note: Creation with `parent` and `keepId`, and `_stats.compendiumSource`.
      versions: [13, 14]
      evidence: 5e documents/actor/actor.mjs, documents/item.mjs, utils.mjs
    - names: Document.createDocuments, Document.updateDocuments, Document.deleteDocuments
      note: With a `parent` or none.
      versions: [13, 14]
      evidence: 5e applications/item/container-sheet.mjs, data/item/container.mjs
    - names: Document#testUserPermission, Document#getUserLevel, Document#limited, Document#hasPlayerOwner,
        CONST.DOCUMENT_OWNERSHIP_LEVELS
      versions: [13, 14]
      evidence: WFRP apps/career-selector.js; DS applications/sheets/actor-sheet.mjs, documents/combat.mjs; Tidy
        runtime/ActorSheetQuadroneRuntime.svelte.ts
    - names: Document#apps, Document#render, Document#deleteDialog, foundry.abstract.Document
      versions: [13, 14]
      evidence: 5e applications/api/pseudo-document-sheet.mjs, applications/components/inventory.mjs, utils.mjs
    - names: Document.createDialog, Document.TYPES
      note: With `types`.
      versions: [13, 14]
      evidence: DS documents/item.mjs; issue 10870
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
    - names: game.folders, game.journal
      versions: [13, 14]
      evidence: Cal scripts/importers/base-importer.mjs; CoC coc7/apps/utilities.js, coc7/apps/updater.js
    - names: CompendiumCollection#metadata, CompendiumCollection#documentName, CompendiumCollection#locked,
        CompendiumCollection#configure, CompendiumCollection#getDocuments
      note: The metadata's `packageType`.
      versions: [13, 14]
      evidence: 5e migration.mjs
    - names: CompendiumCollection#visible, CompendiumCollection#index
      note: Each entry's `uuid` and `type`.
      versions: [13, 14]
      evidence: 5e applications/compendium-browser.mjs; CoC coc7/apps/coc-id.js
    - names: WorldCollection#fromCompendium
      note: With `clearFolder`.
      versions: [13, 14]
      evidence: 5e data/chat-message/bastion-turn-message-data.mjs; DS data/actor/hero.mjs

  Data models:
    - names: foundry.abstract.TypeDataModel, TypeDataModel#parent, TypeDataModel#_source, TypeDataModel#_preCreate,
        TypeDataModel#_preUpdate, DataModel.defineSchema, DataModel.migrateData, DataModel.schema, DataModel#schema,
        DataModel#toObject, SchemaField#get, SchemaField#getField
      note: A model's `_preCreate` alters its document with `parent.updateSource`.
      versions: [13, 14]
      evidence:
        5e data/abstract/system-data-model.mjs, utils.mjs, data/activity/cast-data.mjs, data/actor/character.mjs; DS
        data/actor/base-actor.mjs, data/migrations.mjs
    - names: TypeDataModel#prepareDerivedData
      note: It may add a `max` that the schema lacks.
      versions: [13, 14]
      evidence: 5e data/actor/character.mjs, data/actor/templates/attributes.mjs
    - names: foundry.data.fields.ArrayField, foundry.data.fields.BooleanField, foundry.data.fields.HTMLField,
        foundry.data.fields.NumberField, foundry.data.fields.ObjectField, foundry.data.fields.SchemaField,
        foundry.data.fields.StringField
      versions: [13, 14]
      evidence: 5e data/actor/character.mjs, data/chat-message/request-message-data.mjs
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
      evidence: FU projectfu.mjs; CoC coc7/system.js; DCC ability-score-log.js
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

  Scenes and tokens:
    - names: Scene#tokens, TokenDocument#actor, TokenDocument#actorId, TokenDocument#actorLink, TokenDocument#delta,
        TokenDocument#texture, TokenDocument#hidden, TokenDocument#object, Token#visible
      versions: [13, 14]
      evidence: 5e migration.mjs, documents/actor/actor.mjs
    - names: Scenes#viewed, Scenes#active
      versions: [13, 14]
      evidence: FU helpers/foundry-utils.mjs, game-wellspring-manager.mjs
    - names: User#targets, Token#actor
      versions: [13, 14]
      evidence: 5e utils.mjs
    - names: CONST.TOKEN_DISPOSITIONS
      note: Defaults for `prototypeToken` yield to the creation data.
      versions: [13, 14]
      evidence: DS data/actor/hero.mjs; 5e data/actor/character.mjs

  Combat and time:
    - names: game.combat, game.combats, Combat#combatants, Combat#round, Combat#started, Combat#active
      versions: [13, 14]
      evidence: 5e documents/combat.mjs, data/chat-message/turn-message-data.mjs; WFRP apps/roll-dialog/roll-dialog.js,
        apps/roll-dialog/attack-dialog.js; DCC action-dice-tracker.mjs
    - names: Combat#rollInitiative, Combat#startCombat
      note: Overridden in a subclass.
      versions: [13, 14]
      evidence: 5e documents/combat.mjs
    - names: Combat#turns, Combat#turn, Combat#combatant
      note: The turn may be `null`.
      versions: [13, 14]
      evidence: DS documents/combat.mjs, applications/sidebar/tabs/combat-tracker.mjs; 5e documents/token.mjs
    - names: Combatant#actor, Combatant#hidden, Combatant#initiative, Combatant#getInitiativeRoll, ui.combat.render
      versions: [13, 14]
      evidence: 5e documents/combatant.mjs; DS documents/combat.mjs; WFRP hooks/combat.js
    - names: Hooks:updateCombat, Hooks:deleteCombat, Hooks:createCombatant, Hooks:updateCombatant, Hooks:deleteCombatant
      versions: [13, 14]
      evidence: DCC chat-and-hook-wiring.mjs
    - names: game.time.worldTime, game.time.advance, CONFIG.time.roundTime, Hooks:updateWorldTime
      note: Time advances by seconds.
      versions: [13, 14]
      evidence: 5e data/calendar/calendar-data.mjs, documents/actor/actor.mjs, dnd5e.mjs

  Users and sockets:
    - names: game.user, game.users, User#isGM, User#isActiveGM, Users#activeGM
      versions: [13, 14]
      evidence: 5e documents/item.mjs, documents/active-effect.mjs
    - names: game.socket.emit, game.socket.on, Hooks:userConnected
      note: A listener's second argument is the sender's id.
      versions: [13, 14]
      evidence: socketlib socketlib.js; DCC socket.mjs

  Chat:
    - names: ChatMessage#renderHTML, .message-content, ChatMessage#author, ChatMessage#whisper, ChatMessage.getSpeaker
      versions: [13, 14]
      evidence: 5e documents/chat-message.mjs, documents/actor/actor.mjs
    - names: ChatMessage#visible
      note: Narrowed in a subclass.
      versions: [13, 14]
      evidence: DS documents/chat-message.mjs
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

  Dice:
    - names: Roll#evaluate, Roll#_evaluated, Roll#dice, Roll#total, Roll#formula, Roll#options, CONFIG.sounds.dice
      note: Evaluating with `allowInteractive` and `minimize`.
      versions: [13, 14]
      evidence: 5e dice/basic-roll.mjs, enrichers.mjs
    - names: Roll#render, Roll#toJSON
      note: Rendering with `flavor` and `isPrivate`. A message's `rolls` are JSON strings.
      versions: [13, 14]
      evidence: 5e dice/basic-roll.mjs; DS rolls/power.mjs, documents/chat-message.mjs,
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
      evidence: DS compatibility/dsn.mjs
    - names: Hooks:diceSoNiceMessageProcessed, Hooks:diceSoNiceMessagePreProcess
      note: With `willTrigger3DRoll`. The second replaces the first in the module's release 6.
      versions: [13, 14]
      evidence: DSN main.js

  Tables, cards and journals:
    - names: RollTable#formula, RollTable#results, TableResult#range, TableResult#description
      versions: [13, 14]
      evidence: WFRP system/tables-wfrp4e.js; DCC spell-result.js, spell-duel.js
    - names: game.cards, Cards#cards, Card#drawn
      versions: [13, 14]
      evidence: CCM api/layout.mjs, api/recall-card.mjs; YZEC combat/cards.js

  Windows:
    - names: foundry.applications.api.ApplicationV2, foundry.applications.api.HandlebarsApplicationMixin,
        ApplicationV2.DEFAULT_OPTIONS, ApplicationV2#id, ApplicationV2#element, ApplicationV2#title,
        ApplicationV2#render, ApplicationV2#_prepareContext, ApplicationV2#_onFirstRender, ApplicationV2#_onRender,
        ApplicationV2#_onClose, foundry.applications.instances
      note: The options `actions` and `form`.
      versions: [13, 14]
      evidence: 5e applications/api/application.mjs, applications/api/application-v2-mixin.mjs,
        applications/api/pseudo-document-sheet.mjs, applications/roll-table-sheet.mjs, settings.mjs
    - names: ApplicationV2#_replaceHTML, [data-application-part]
      note: It is given the parts' elements by id.
      versions: [13, 14]
      evidence: 5e applications/api/application-v2-mixin.mjs, applications/compendium-browser.mjs
    - names: ApplicationV2#close
      note: With `animate`.
      versions: [13, 14]
      evidence: 5e applications/calendar/base-calendar-hud.mjs
    - names: ApplicationV2#_preClose, ApplicationV2#bringToFront
      note: The element is still there in `_preClose`.
      versions: [13, 14]
      evidence: issue 12042; issue 10844
    - names:
        foundry.applications.sheets.ActorSheetV2, foundry.applications.sheets.ItemSheetV2, DocumentSheetV2#document,
        DocumentSheetV2#isEditable, ActorSheetV2#actor, HandlebarsApplication.PARTS,
        HandlebarsApplication#_configureRenderParts, ApplicationV2.TABS, ApplicationV2#_prepareTabs
      note: A sheet's constructor takes its `position`.
      versions: [13, 14]
      evidence:
        DS applications/sheets/actor-sheet.mjs, applications/sheets/item-sheet.mjs; UTS apps/actor/actorSheet.mjs; 5e
        applications/actor/api/base-actor-sheet.mjs; Odd sheets/attack-sheet.mjs
    - names: ActorSheetV2#_onDropItem, ActorSheetV2#_onSortItem, .draggable
      versions: [13, 14]
      evidence: DS applications/sheets/actor-sheet.mjs; issue 11648; issue 12914
    - names: foundry.applications.apps.FilePicker, FilePicker.implementation, FilePicker#browse
      versions: [13, 14]
      evidence: 5e applications/api/application-v2-mixin.mjs

  Text and templates:
    - names: foundry.applications.ux.TextEditor, TextEditor.implementation, TextEditor.enrichHTML,
        TextEditor.getDragEventData
      note: Enriching with `secrets` and `relativeTo`.
      versions: [13, 14]
      evidence: 5e applications/item/item-sheet.mjs
    - names: CONFIG.TextEditor.enrichers
      note: With `id` and `onRender`.
      versions: [13, 14]
      evidence: 5e enrichers.mjs
    - names: HTMLProseMirrorElement#value, HTMLProseMirrorElement#open
      note: The element `<prose-mirror>` with `document-uuid` and `toggled`, and its `change` event.
      versions: [13, 14]
      evidence: 5e templates/actors/tabs/character-biography.hbs, applications/api/application-v2-mixin.mjs; Odd
        templates/attack-main.hbs; issue 11577; issue 12061
    - names: HTMLProseMirrorElement#value
      note: An open editor gives its unsaved text.
      versions: [13, 14]
      evidence: issue 11110; issue 11995; the-metalworks/cosmere-rpg pull 726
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

  The sidebar, hotbar and tours:
    - names: Hooks:renderCombatTracker, Hooks:renderActorDirectory, ui.actors, ui.compendium
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, settings.mjs
    - names: .combat-tracker-header, [data-combatant-id], .token-name, .directory-header
      versions: [13, 14]
      evidence: WFRP hooks/combat.js; DCC action-dice-tracker.mjs; CoC coc7/setup/compendium-filter.js
    - names: Hooks:renderCompendiumDirectory, [data-pack]
      versions: [13, 14]
      evidence: 5e dnd5e.mjs; DCC browser-tests/e2e/active-effects.spec.js
    - names: Hooks:hotbarDrop, game.macros, Macro#isAuthor, Macro#command, User#assignHotbarMacro, User#can
      versions: [13, 14]
      evidence: 5e dnd5e.mjs, documents/macro.mjs
    - names: foundry.nue.Tour, Tour#_preStep, Tour#_getTargetElement, Tour#canStart, Tour#start, game.tours.register,
        game.tours.get
      versions: [13, 14]
      evidence:
        CoC coc7/apps/tour.js, coc7/tours/enable-variant-rules-en.js, coc7/setup/register-tours.js, coc7/hooks/ready.js;
        SR5 tours/sr5Tours.ts; issue 7644; issue 12564; issue 6984
    - names: Tour#status, Tour#exit, game.tours.contents
      note: Starting a tour during another throws.
      versions: [13, 14]
      evidence: AB tools/dev/lib.mjs; issue 8187

documentTypes:
  Any document:
    - names: Document#update
      note: With `diff` and `recursive` off, a token's actor included.
      versions: [13, 14]
      evidence: 5e migration.mjs
    - names: Document#update
      note: One user's `ownership` can be updated by its path.
      versions: [13, 14]
      evidence: Cal scripts/applications/sheets/calendar-note-sheet.mjs; CoC coc7/apps/clickable-events.js

  ChatMessage:
    - names: ChatMessage.create
      note: A message created without a mode keeps its own `whisper` and `blind`.
      versions: [13, 14]
      evidence: issue 11442

  Combat and Combatant:
    - names: Combatant.create
      note: A combatant needs no token.
      versions: [13, 14]
      evidence: UTS documents/UTSCombat.mjs; issue 11062
    - names: Combatant#update
      note: The current combatant stays current when initiatives change.
      versions: [13, 14]
      evidence: issue 11531; issue 12990

  Cards and Card:
    - names: Cards.create
      note: A deck's cards are given with `suit`, `value`, `faces`, `face`, `back` and `sort`.
      versions: [13, 14]
      evidence: CCM apps/CardSheet.mjs
    - names: Card#update
      note: A deck's own cards can be marked `drawn` and back, with no pile.
      versions: [13, 14]
      evidence: YZEC combat/cards.js

  JournalEntry and JournalEntryPage:
    - names: JournalEntryPage.create
      note: A page's `text.content` and `title.level`.
      versions: [13, 14]
      evidence: DCC browser-tests/e2e/journal-enrichers.spec.js; 5e data/journal/rule.mjs,
        packs/_source/rules/appendix-e-rules.yml

  Macro:
    - names: Macro.create
      note: Players may make and run script macros unless the GM forbids it.
      versions: [13, 14]
      evidence: foundryvtt/dnd5e issue 1458; issue 11210
