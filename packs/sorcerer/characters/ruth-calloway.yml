_id: RuthCalloway0000
name: Ruth Calloway
type: sorcererSorcerer
img: systems/sorceries/icons/sorcerer/doctor-face.svg
system:
  stamina: 3
  will: 5
  lore: 2
  humanity: 5
  cover: 5
  staminaIs: Double shifts
  willIs: Made a promise
  loreIs: Heard a confession
  coverIs: Hospice nurse
  price: 1
  priceIs: "Can't sleep: worse at anything patient"
  telltale: Her hands are always as cold as the bed rail
  kicker: A patient whom she helped to die last winter has been admitted again, under the same name, and is asking for her.
  looks: Fifty, grey plait, good shoes. People tell her things.
  diagram:
    - id: entry0
      name: Mr Tenterden
      kind: person
      uuid: ""
      x: 50
      y: 68
    - id: entry1
      name: St Brannock’s Hospice
      kind: place
      uuid: ""
      x: 16
      y: 44
    - id: entry2
      name: The 4 a.m. bus
      kind: place
      uuid: ""
      x: 48
      y: 20
    - id: entry3
      name: His rosary
      kind: thing
      uuid: ""
      x: 76
      y: 50
    - id: entry4
      name: Her son Daniel
      kind: person
      uuid: ""
      x: 24
      y: 78
  notes: <p><strong>First demon:</strong> Little Thirst, bound already. Ask yourself how it was done, and what you promised.</p>
prototypeToken:
  name: Ruth Calloway
  texture:
    src: systems/sorceries/icons/sorcerer/doctor-face.svg
  actorLink: true
  disposition: 1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: hasgMorphine0000
    from: Compendium.sorceries.sorcerer-gear.Item.gMorphine0000000
  - _id: hasgCandles00000
    from: Compendium.sorceries.sorcerer-gear.Item.gCandles00000000
  - _id: hasgMirror000000
    from: Compendium.sorceries.sorcerer-gear.Item.gMirror000000000
