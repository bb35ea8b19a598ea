_id: foeLastUpstart00
name: Last Year's Upstart
type: streetNpc
img: systems/sorceries/icons/street/burning-passion.svg
system:
  abilities: { body: 11, intellect: 14, psyche: 7 }
  hp: { value: 6, max: 6 }
  mana: { value: 4, max: 4 }
  level: 2
  maleficence:
    descriptor: Every window he ever broke
    save: body
  nickname: Whatsisname
  looks: >-
    A very good coat, slept in for a year. A gang tattoo with five names under it, and four of them crossed out.
  wants: >-
    One big night, to get it all back. Had a street, a crew and a serial on the radio, and can't stop telling the
    mages who they remind him of.
  fights: >-
    Puts all his Mana into one Loose Masonry. After that he casts with none, every turn, and stands close so that you
    share the catastrophes.
  quits: >-
    When anyone remembers his name, or asks for his advice. The advice is excellent.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
prototypeToken:
  name: Last Year's Upstart
  texture: { src: systems/sorceries/icons/street/burning-passion.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: lastUpstaItem001
    from: Compendium.sorceries.street-grimoires.Item.spLooseMasonry00
    system: { prepared: true }
  - _id: lastUpstaItem002
    from: Compendium.sorceries.street-grimoires.Item.spSubsidence0000
    system: { prepared: true }
  - _id: lastUpstaItem003
    from: Compendium.sorceries.street-grimoires.Item.spBoxRoom0000000
  - _id: lastUpstaItem004
    from: Compendium.sorceries.street-grimoires.Item.spAskTheDamp0000
  - _id: lastUpstaItem005
    from: Compendium.sorceries.street-gear.Item.grBrokenBottle00
