_id: DoloresVance0000
name: Dolores Vance
type: sorcererSorcerer
img: systems/sorceries/icons/sorcerer/spy.svg
system:
  stamina: 5
  will: 3
  lore: 2
  humanity: 5
  cover: 5
  staminaIs: Boxed for the force
  willIs: Never forgives
  loreIs: Kept the evidence
  coverIs: Homicide detective
  price: 1
  priceIs: Nobody quite believes her
  telltale: Dogs lie down when she passes
  kicker: The body on her new case has her home address in its pocket, written in her own hand.
  looks: Broad, tired, a raincoat in all weathers.
  diagram:
    - id: entry0
      name: The body in Lot 9
      kind: person
      uuid: ""
      x: 52
      y: 72
    - id: entry1
      name: Evidence room
      kind: place
      uuid: ""
      x: 18
      y: 40
    - id: entry2
      name: Her partner, Sam
      kind: person
      uuid: ""
      x: 16
      y: 60
    - id: entry3
      name: The red notebook
      kind: thing
      uuid: ""
      x: 76
      y: 50
    - id: entry4
      name: Internal Affairs
      kind: place
      uuid: ""
      x: 50
      y: 20
  notes: <p><strong>First demon:</strong> Deputy, bound already. Ask yourself how it was done, and what you promised.</p>
prototypeToken:
  name: Dolores Vance
  texture:
    src: systems/sorceries/icons/sorcerer/spy.svg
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
  - _id: haswHeavyRevolve
    from: Compendium.sorceries.sorcerer-gear.Item.wHeavyRevolver00
  - _id: hasgWarrant00000
    from: Compendium.sorceries.sorcerer-gear.Item.gWarrant00000000
  - _id: hasgCuffs0000000
    from: Compendium.sorceries.sorcerer-gear.Item.gCuffs0000000000
  - _id: hasgBrandy000000
    from: Compendium.sorceries.sorcerer-gear.Item.gBrandy000000000
