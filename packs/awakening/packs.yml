folder: { name: "Sorcerer: Awakening", color: "#2b2a72" }
packs:
  - { name: guide, type: JournalEntry, label: "Awakening: How to Play" }
  - { name: items, type: Item, label: "Awakening: Items, Gear, Affinities and Spells" }
  - { name: tables, type: RollTable, label: "Awakening: Tables" }
  - { name: characters, type: Actor, label: "Awakening: Ready Characters" }
  - { name: foes, type: Actor, label: "Awakening: Foes and Faces", gmOnly: true }
  - { name: bestiary, type: Actor, label: "Awakening: More Foes", gmOnly: true }
  - { name: factions, type: Item, label: "Awakening: Factions", gmOnly: true }
  - { name: starter, type: JournalEntry, label: "Awakening: Starter Situation", gmOnly: true }
  - { name: situations, type: JournalEntry, label: "Awakening: Further Situations", gmOnly: true }
  - { name: scenes, type: Scene, label: "Awakening: Scenes", gmOnly: true }
