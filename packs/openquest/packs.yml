folder: { name: OpenQuest Sorcery, color: "#7a2e1c" }
packs:
  - { name: guide, type: JournalEntry, label: "OpenQuest: How to Play" }
  - { name: spells, type: Item, label: "OpenQuest: Spells" }
  - { name: gear, type: Item, label: "OpenQuest: Weapons, Armour and Gear" }
  - { name: talismans, type: Item, label: "OpenQuest: Magic Items", gmOnly: true }
  - { name: tables, type: RollTable, label: "OpenQuest: Tables" }
  - { name: characters, type: Actor, label: "OpenQuest: Ready Characters", unlisted: true }
  - { name: foes, type: Actor, label: "OpenQuest: Foes and Faces", gmOnly: true }
  - { name: bestiary, type: Actor, label: "OpenQuest: More Foes", gmOnly: true }
  - { name: factions, type: Item, label: "OpenQuest: Factions", gmOnly: true }
  - { name: starter, type: JournalEntry, label: "OpenQuest: Starter Situation", gmOnly: true }
  - { name: situations, type: JournalEntry, label: "OpenQuest: Situations", gmOnly: true }
  - { name: scenes, type: Scene, label: "OpenQuest: Scenes", gmOnly: true }
