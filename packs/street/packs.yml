folder: { name: Sorcery Street, color: "#7a1257" }
packs:
  - { name: guide, type: JournalEntry, label: "Street: How to Play" }
  - { name: grimoires, type: Item, label: "Street: Grimoires and Spells" }
  - { name: gear, type: Item, label: "Street: Weapons and Gear" }
  - { name: tables, type: RollTable, label: "Street: Tables" }
  - { name: mages, type: Actor, label: "Street: Ready Mages" }
  - { name: foes, type: Actor, label: "Street: Foes and Faces", gmOnly: true }
  - { name: places, type: Item, label: "Street: Places", gmOnly: true }
  - { name: factions, type: Item, label: "Street: Gangs", gmOnly: true }
  - { name: starter, type: JournalEntry, label: "Street: Starter Situation", gmOnly: true }
  - { name: bestiary, type: Actor, label: "Street: More Foes", gmOnly: true }
  - { name: situations, type: JournalEntry, label: "Street: Situations", gmOnly: true }
  - { name: scenes, type: Scene, label: "Street: Scenes", gmOnly: true }
