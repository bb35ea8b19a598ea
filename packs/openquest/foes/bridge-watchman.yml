_id: watchman00000000
name: Bridge Watchman
type: openquestNpc
img: systems/sorceries/icons/openquest/guards.svg
system:
  characteristics: { str: 13, con: 12, dex: 11, siz: 13, int: 10, pow: 9, cha: 9 }
  hp: { value: 13 }
  mp: { value: 9, bonus: 0 }
  skills: { closeCombat: 25, rangedCombat: 20, dodge: 10, resilience: 15, perception: 15 }
  purse: 12
  concept: Paid by the arrest
  looks: A wet cloak, a dented kettle hat and a streaming cold.
  mood: Bored
  wants: An arrest before the shift ends, and dry feet.
  fights: In threes. Two hold the street while the third shoots anyone who is chanting.
  quits: When one of them is badly hurt, or for a crown each.
prototypeToken:
  name: Bridge Watchman
  texture: { src: systems/sorceries/icons/openquest/guards.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.spear00000000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.crossbow00000000 }
  - { _id: item000000000003, from: Compendium.sorceries.openquest-gear.Item.ringmail00000000 }
