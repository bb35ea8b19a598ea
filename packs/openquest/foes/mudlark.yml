_id: mudlark000000000
name: Mudlark
type: openquestNpc
img: systems/sorceries/icons/openquest/bandit.svg
system:
  characteristics: { str: 11, con: 10, dex: 13, siz: 10, int: 10, pow: 8, cha: 8 }
  hp: { value: 10 }
  mp: { value: 8, bonus: 0 }
  skills: { closeCombat: 15, dodge: 15, deception: 25, streetwise: 30 }
  purse: 3
  concept: Robber of sleepers
  looks: River mud to the thighs, and wads of candle wax in both ears.
  mood: Greedy and jumpy
  wants: Spoons, boots, and anything else that a sleeper won't miss till noon.
  fights: Strikes from behind, while a friend asks you the time.
  quits: Runs after one wound.
  notes: >-
    <p><strong>Knows:</strong> That a gentleman hands out the wax at the bell foundry, and takes half of whatever
    they lift.</p>
prototypeToken:
  name: Mudlark
  texture: { src: systems/sorceries/icons/openquest/bandit.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.club000000000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.sling00000000000 }
