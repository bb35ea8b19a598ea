_id: foeMotherMortice
name: Mother Mortice
type: streetNpc
img: systems/sorceries/icons/street/skeleton-key.svg
system:
  abilities: { body: 14, intellect: 16, psyche: 12 }
  hp: { value: 9, max: 9 }
  mana: { value: 5, max: 5 }
  level: 3
  maleficence:
    descriptor: Four hundred keys, swarming
    save: body
  nickname: The Management
  looks: Seventy, square and grey, in a skirt of keys that you hear two floors off; eyes like spirit levels.
  wants: >-
    Tower to stay up one more year. She leads the Keyholders, has done the sum on who must die for that, and can name
    them all.
  fights: >-
    With the room. Tips it with Subsidence, loops the way back with One More Flight, and drops masonry only on those
    she has warned.
  quits: >-
    When shown a better repair, or when an apprentice is about to die. Leaves by Service Door, carrying them.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
prototypeToken:
  name: Mother Mortice
  texture: { src: systems/sorceries/icons/street/skeleton-key.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: morticeItem00001
    from: Compendium.sorceries.street-grimoires.Item.spSubsidence0000
    system: { prepared: true }
  - _id: morticeItem00002
    from: Compendium.sorceries.street-grimoires.Item.spOneMoreFlight0
    system: { prepared: true }
  - _id: morticeItem00003
    from: Compendium.sorceries.street-grimoires.Item.spLooseMasonry00
    system: { prepared: true }
  - _id: morticeItem00004
    from: Compendium.sorceries.street-grimoires.Item.spServiceDoor000
  - _id: morticeItem00005
    from: Compendium.sorceries.street-grimoires.Item.spThatllHold0000
  - _id: morticeItem00006
    from: Compendium.sorceries.street-gear.Item.grRivetGun000000
