_id: gudgeon000000000
name: Mother Gudgeon
type: openquestNpc
img: systems/sorceries/icons/openquest/hooded-figure.svg
system:
  characteristics: { str: 8, con: 13, dex: 9, siz: 15, int: 16, pow: 13, cha: 15 }
  hp: { value: 14 }
  mp: { value: 13, bonus: 0 }
  skills: { trade: 55, streetwise: 50, influence: 35, persistence: 40, rangedCombat: 30 }
  purse: 600
  concept: Pawnbroker and fence
  looks: A mountain of shawls behind a brass grille, with one eye magnified.
  mood: Calculating
  wants: The Curfew Bell back. It was stolen from her strongroom.
  fights: There is a crossbow under the counter, already pointing at you.
  quits: When the stock is in danger. She drops the grille, and names a price.
  notes: >-
    <p><strong>Doesn't know:</strong> What the bell does.</p> <p><strong>Offers:</strong> A Widow's Thimble, and the
    tearing up of one debt.</p>
prototypeToken:
  name: Mother Gudgeon
  texture: { src: systems/sorceries/icons/openquest/hooded-figure.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.crossbow00000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-talismans.Item.thimble000000000 }
