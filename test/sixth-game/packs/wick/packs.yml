folder: { name: Wick, color: "#9a4100" }
packs:
  - { name: guide, type: JournalEntry, label: "Wick: How to Play" }
  - { name: witches, type: Actor, label: "Wick: Ready Witches" }
