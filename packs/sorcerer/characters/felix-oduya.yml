_id: FelixOduya000000
name: Felix Oduya
type: sorcererSorcerer
img: systems/sorceries/icons/sorcerer/violin.svg
system:
  stamina: 2
  will: 4
  lore: 4
  humanity: 4
  cover: 4
  staminaIs: Lives on coffee
  willIs: Has to be best
  loreIs: Found it in a score
  coverIs: Concert violinist
  price: 1
  priceIs: Flinches from applause, and from kindness
  telltale: A string-shaped scar that hums
  kicker: His dead teacher's last pupil, aged eleven, has just played him a piece that only his demon knows.
  looks: Thin, beautifully dressed, never puts the case down.
  diagram:
    - id: entry0
      name: Mina, aged eleven
      kind: person
      uuid: ""
      x: 50
      y: 66
    - id: entry1
      name: The Athenaeum
      kind: place
      uuid: ""
      x: 15
      y: 50
    - id: entry2
      name: The burnt score
      kind: thing
      uuid: ""
      x: 74
      y: 44
    - id: entry3
      name: Maestro Lisle
      kind: person
      uuid: ""
      x: 82
      y: 68
    - id: entry4
      name: His agent
      kind: person
      uuid: ""
      x: 44
      y: 20
  notes: <p><strong>First demon:</strong> The Widow, bound already. Ask yourself how it was done, and what you promised.</p>
prototypeToken:
  name: Felix Oduya
  texture:
    src: systems/sorceries/icons/sorcerer/violin.svg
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
  - _id: hasgViolin000000
    from: Compendium.sorceries.sorcerer-gear.Item.gViolin000000000
  - _id: hasgRecorder0000
    from: Compendium.sorceries.sorcerer-gear.Item.gRecorder0000000
  - _id: hasgPills0000000
    from: Compendium.sorceries.sorcerer-gear.Item.gPills0000000000
