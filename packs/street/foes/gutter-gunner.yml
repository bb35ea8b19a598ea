_id: foeGutterGunner0
name: Gutter Gunner
type: streetNpc
img: systems/sorceries/icons/street/hooded-assassin.svg
system:
  abilities: { body: 11, intellect: 11, psyche: 9 }
  hp: { value: 2, max: 2 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: ""
  looks: A heap of tarpaulin on a ledge, with a thermos beside it and a cough.
  wants: >-
    Ten mages on the tally, which earns an indoor job. Is on nine, counting one who was only a juggler.
  fights: >-
    From above: one shot, then one dash to a new ledge, every turn. The first is always a warning, through something
    that you are holding.
  quits: >-
    As soon as anybody reaches the same height. Leaves by washing line.
  notes: ""
  grimoire: ""
prototypeToken:
  name: Gutter Gunner
  texture: { src: systems/sorceries/icons/street/hooded-assassin.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: gunnerItem000001
    from: Compendium.sorceries.street-gear.Item.grRivetGun000000
  - _id: gunnerItem000002
    from: Compendium.sorceries.street-gear.Item.grWashingLine000
