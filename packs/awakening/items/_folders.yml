- _id: folderItems00000
  name: Meaningful Items
- _id: folderAffinities
  name: Magical Affinities
- _id: folderSpells0000
  name: Known Spells
- _id: folderAwakenGear
  name: Gear
