_id: MrsGarland000000
name: Mrs Garland
type: sorcererSorcerer
img: systems/sorceries/icons/sorcerer/nun-face.svg
system:
  stamina: 2
  will: 5
  lore: 5
  humanity: 1
  cover: 5
  staminaIs: Preserved
  willIs: Used to being obeyed
  loreIs: Founded the circle
  coverIs: Hospice trustee
  priceIs: Children cry at her
  telltale: Her flowers are always one day dead
  kicker: Her demon has gone, and she misses it.
  looks: Pearls, gloves, a smile like a closed door.
  wants: Mister Sunday back.
  fights: She Contains first and talks afterwards.
  quits: Before anything that would risk her last point of Humanity.
  notes: <p>She let it go in a temper, after thirty years, and has aged ten since. She has one point of Humanity, and knows it.</p>
prototypeToken:
  name: Mrs Garland
  texture:
    src: systems/sorceries/icons/sorcerer/nun-face.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: haswPocketPistol
    from: Compendium.sorceries.sorcerer-gear.Item.wPocketPistol000
  - _id: hasgKeys00000000
    from: Compendium.sorceries.sorcerer-gear.Item.gKeys00000000000
