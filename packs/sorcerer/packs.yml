folder: { name: Sorcerer, color: "#7d0513" }
packs:
  - { name: guide, type: JournalEntry, label: "Sorcerer: How to Play" }
  - { name: abilities, type: Item, label: "Sorcerer: Abilities" }
  - { name: gear, type: Item, label: "Sorcerer: Weapons, Gear and Pasts" }
  - { name: tables, type: RollTable, label: "Sorcerer: Tables" }
  - { name: characters, type: Actor, label: "Sorcerer: Ready Sorcerers" }
  - { name: foes, type: Actor, label: "Sorcerer: Demons and Foes", gmOnly: true }
  - { name: settings, type: Item, label: "Sorcerer: Settings", gmOnly: true }
  - { name: starter, type: JournalEntry, label: "Sorcerer: Starter Situation", gmOnly: true }
  - { name: factions, type: Item, label: "Sorcerer: Factions", gmOnly: true }
  - { name: bestiary, type: Actor, label: "Sorcerer: More Demons and Foes", gmOnly: true }
  - { name: situations, type: JournalEntry, label: "Sorcerer: Situations", gmOnly: true }
  - { name: scenes, type: Scene, label: "Sorcerer: Scenes", gmOnly: true }
