_id: oqSukeyPardoe000
name: Sukey Pardoe
type: openquestNpc
img: systems/sorceries/icons/openquest/swordwoman.svg
system:
  characteristics: { str: 12, con: 15, dex: 13, siz: 10, int: 13, pow: 12, cha: 16 }
  hp: { value: 13 }
  mp: { value: 12, bonus: 0 }
  skills:
    closeCombat: 30
    dodge: 27
    persistence: 43
    resilience: 28
    athletics: 40
    influence: 34
    streetwise: 52
  concept: Speaker of the Low Water Parliament
  looks: >-
    Fifty, bow-legged and grey to the thighs with mud that no longer washes off. She can be heard across the river.
  mood: Furious, to keep from being frightened
  initiative: closeCombat
  purse: 4
  wants: The foreshore for those who work it, and no more of her children hired by sorcerers.
  fights: Nets the leader, sets a boat spear at their throat, and opens negotiations.
  quits: Never for her own sake. At once, if a mudlark is threatened.
prototypeToken:
  name: Sukey Pardoe
  texture: { src: systems/sorceries/icons/openquest/swordwoman.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.spear00000000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.net0000000000000 }
