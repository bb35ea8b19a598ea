_id: awfQuoin00000000
name: Ingrith Quoin
type: awakeningNpc
img: systems/sorceries/icons/awakening/trowel.svg
system:
  role: Master mason
  knowledge: 4
  health: { value: 2, max: 2 }
  card: pentacles-8
  expertise: Stone, lime, and what a wall will forgive. She cannot read.
  temperament: Slow to speak, and then exact.
  wants: To pay her thirty hands through the winter, and never learn who got the room.
  fights: Warns you once, looks at what you are standing on, and hits that.
  quits: When asked to lay the last stone with her own hands.
  hiding: She has left one block unmortared, for an escape. She has forgotten that it will be under the river.
  looks: Lime-white to the elbows, with nine fingernails.
prototypeToken:
  name: Ingrith Quoin
  texture: { src: systems/sorceries/icons/awakening/trowel.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfQuoin000Item1
    from: Compendium.sorceries.awakening-items.Item.itFoundryHammer0
