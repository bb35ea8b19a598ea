_id: oqFlueGoblin0000
name: Chimney Goblin
type: openquestNpc
img: systems/sorceries/icons/openquest/goblin-head.svg
system:
  characteristics: { str: 10, con: 10, dex: 17, siz: 7, int: 11, pow: 10, cha: 7 }
  hp: { value: 9 }
  mp: { value: 10, bonus: 0 }
  skills: { closeCombat: 13, rangedCombat: 12, dodge: 23, resilience: 15, athletics: 43, deception: 32 }
  concept: Sitting tenant of your chimney
  looks: A fall of soot with elbows.
  mood: Gleeful
  initiative: closeCombat
  naturalArmour: 2
  purse: 3
  wants: To keep the warm flues, and to sell what it hears through them. It has heard you practising.
  fights: >-
    Six at a time, from above. They put out the fire, scatter caltrops and sling hot bricks at whoever has a light.
  quits: When one is caught by the ankle, or at the sight of a sweep's brush or a goose.
prototypeToken:
  name: Chimney Goblin
  texture: { src: systems/sorceries/icons/openquest/goblin-head.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.oqHatchet0000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.sling00000000000 }
  - { _id: item000000000003, from: Compendium.sorceries.openquest-gear.Item.caltrops00000000 }
