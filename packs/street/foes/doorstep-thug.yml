_id: foeDoorstepThug0
name: Doorstep Thug
type: streetNpc
img: systems/sorceries/icons/street/brass-knuckles.svg
system:
  abilities: { body: 13, intellect: 8, psyche: 8 }
  hp: { value: 3, max: 3 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: ""
  looks: A wet overcoat, a neck like a bollard, and this week's gang armband pinned over last week's.
  wants: >-
    To be paid by the hour and home by two. Has a bad tooth, and would change sides for a dentist.
  fights: >-
    In pairs. One blocks the way out while the other hits whoever is muttering.
  quits: >-
    At the first Maleficence, or on hearing a believable rumour that the boss is broke.
  notes: ""
  grimoire: ""
prototypeToken:
  name: Doorstep Thug
  texture: { src: systems/sorceries/icons/street/brass-knuckles.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: thugItem00000001
    from: Compendium.sorceries.street-gear.Item.grCrowbar0000000
