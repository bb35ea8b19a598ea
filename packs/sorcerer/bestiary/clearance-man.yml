_id: sorcClearanceMan
name: Clearance Man
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/dig-dug.svg
system:
  stamina: 5
  will: 2
  lore: 1
  humanity: 3
  cover: 5
  staminaIs: Pianos, by the stairs
  willIs: Doesn't listen to the furniture
  coverIs: Removals
  hardened: true
  looks: A brown warehouse coat, wax in both ears, and salt in his turn-ups.
  wants: Everything on the van by five, and nothing following him home.
  fights: In pairs. One throws a blanket over you, and the other takes your feet.
  quits: When something that he is carrying says his name.
  notes: <p>He knows which lots have to travel separately, and would tell anyone who bought him a drink.</p>
prototypeToken:
  name: Clearance Man
  texture:
    src: systems/sorceries/icons/sorcerer/dig-dug.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hashold000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hold000000000000
    name: "Hold: blanket and straps"
    system:
      description: <p>You are wrapped, corners first, like something valuable.</p>
      dice: 4
  - _id: haswBaseballBat0
    from: Compendium.sorceries.sorcerer-gear.Item.wBaseballBat0000
  - _id: hasgSalt00000000
    from: Compendium.sorceries.sorcerer-gear.Item.gSalt00000000000
