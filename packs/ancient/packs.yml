folder: { name: Ancient Sorcery, color: "#1d5c38" }
packs:
  - { name: guide, type: JournalEntry, label: "Ancient: How to Play" }
  - { name: schools, type: Item, label: "Ancient: Schools" }
  - { name: workings, type: Item, label: "Ancient: Workings" }
  - { name: gear, type: Item, label: "Ancient: Reagents, Weapons and Gear" }
  - { name: traits, type: Item, label: "Ancient: Backgrounds and Merits" }
  - { name: tables, type: RollTable, label: "Ancient: Tables" }
  - { name: characters, type: Actor, label: "Ancient: Ready Sorcerers" }
  - { name: foes, type: Actor, label: "Ancient: Foes and Faces", gmOnly: true }
  - { name: bestiary, type: Actor, label: "Ancient: More Foes", gmOnly: true }
  - { name: factions, type: Item, label: "Ancient: Factions", gmOnly: true }
  - { name: situations, type: JournalEntry, label: "Ancient: Situations", gmOnly: true }
  - { name: scenes, type: Scene, label: "Ancient: Scenes", gmOnly: true }
  - { name: starter, type: JournalEntry, label: "Ancient: Starter Situation", gmOnly: true }
