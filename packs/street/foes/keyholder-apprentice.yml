_id: foeKeyholderAppr
name: Keyholder Apprentice
type: streetNpc
img: systems/sorceries/icons/street/three-keys.svg
system:
  abilities: { body: 11, intellect: 10, psyche: 9 }
  hp: { value: 3, max: 3 }
  mana: { value: 3, max: 3 }
  level: 1
  maleficence:
    descriptor: A jet of scalding rust
    save: body
  nickname: ""
  looks: A brown work coat to grow into, one key on an enormous ring, and no eyebrows.
  wants: >-
    A second key, and one kind word from Mother Mortice. Has a cousin in Ballast and is trying not to think about it.
  fights: >-
    Opens with Wet Floor, then panics: rushes every spell and seizes far too much Mana.
  quits: >-
    After one catastrophe, in tears, telling you everything.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
prototypeToken:
  name: Keyholder Apprentice
  texture: { src: systems/sorceries/icons/street/three-keys.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: apprenticeItem01
    from: Compendium.sorceries.street-grimoires.Item.spWetFloor000000
    system: { prepared: true }
  - _id: apprenticeItem02
    from: Compendium.sorceries.street-grimoires.Item.spOutOfOrder0000
  - _id: apprenticeItem03
    from: Compendium.sorceries.street-grimoires.Item.spBleedTheRadiat
  - _id: apprenticeItem04
    from: Compendium.sorceries.street-gear.Item.grHalfABrick0000
  - _id: apprenticeItem05
    from: Compendium.sorceries.street-gear.Item.grGangChalk00000
