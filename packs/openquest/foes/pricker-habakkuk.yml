_id: pricker000000000
name: Pricker Habakkuk
type: openquestNpc
img: systems/sorceries/icons/openquest/visored-helm.svg
system:
  characteristics: { str: 14, con: 14, dex: 13, siz: 13, int: 14, pow: 12, cha: 10 }
  hp: { value: 14 }
  mp: { value: 12, bonus: 0 }
  skills: { closeCombat: 40, rangedCombat: 35, dodge: 25, resilience: 30, persistence: 40, perception: 45 }
  purse: 110
  concept: Finder of sorcerers
  looks: Grey, courteous and sleepless, with a row of long pins in his hatband.
  mood: Certain
  wants: One sorcerer for the gallows by Sunday. Any will do.
  fights: Hits whoever stands still.
  quits: After a major wound. He bows, and remembers every face.
  notes: >-
    <p><strong>Method:</strong> He has no magic. He watches for lips that move, and counts to sixty.</p>
prototypeToken:
  name: Pricker Habakkuk
  texture: { src: systems/sorceries/icons/openquest/visored-helm.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.sword00000000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.crossbow00000000 }
  - { _id: item000000000003, from: Compendium.sorceries.openquest-gear.Item.chainmail0000000 }
