_id: JonahPell0000000
name: Jonah Pell
type: sorcererSorcerer
img: systems/sorceries/icons/sorcerer/fountain-pen.svg
system:
  stamina: 2
  will: 2
  lore: 6
  humanity: 2
  cover: 2
  staminaIs: Walks everywhere
  willIs: Has to know
  loreIs: Read the footnote, left the circle
  coverIs: Rare-book dealer
  price: 1
  priceIs: Can't tell faces apart
  telltale: Ink under his nails that moves
  kicker: A woman has come in to sell a diary. It is his, it is full, and the last entry is next Sunday.
  looks: A cardigan with a man somewhere inside it.
  diagram:
    - id: entry0
      name: The diary
      kind: thing
      uuid: ""
      x: 50
      y: 66
    - id: entry1
      name: The seller
      kind: person
      uuid: ""
      x: 34
      y: 80
    - id: entry2
      name: Pell & Daughter
      kind: place
      uuid: ""
      x: 15
      y: 48
    - id: entry3
      name: Mrs Garland
      kind: person
      uuid: ""
      x: 76
      y: 46
    - id: entry4
      name: Name tags
      kind: thing
      uuid: ""
      x: 50
      y: 20
  notes: <p><strong>First demon:</strong> Erratum, bound already. Ask yourself how it was done, and what you promised.</p>
prototypeToken:
  name: Jonah Pell
  texture:
    src: systems/sorceries/icons/sorcerer/fountain-pen.svg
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
  - _id: hasgDaybook00000
    from: Compendium.sorceries.sorcerer-gear.Item.gDaybook00000000
  - _id: hasgChalk0000000
    from: Compendium.sorceries.sorcerer-gear.Item.gChalk0000000000
  - _id: hasgCaps00000000
    from: Compendium.sorceries.sorcerer-gear.Item.gCaps00000000000
