_id: brannoch00000000
name: Brannoch Huddle
type: openquestCharacter
img: systems/sorceries/icons/openquest/barbarian.svg
system:
  characteristics: { str: 16, con: 15, dex: 12, siz: 15, int: 10, pow: 9, cha: 9 }
  hp: { value: 15 }
  mp: { value: 9, bonus: 0 }
  skills:
    { closeCombat: 40, rangedCombat: 20, unarmedCombat: 20, dodge: 30, resilience: 30, athletics: 30, perception: 30 }
  purse: 90
  concept: Late of the Bridge Watch
  looks: Broad as a door, with a pale patch on his coat where the badge was.
  mood: Tired, and spoiling for an honest fight
  notes: >-
    <p><strong>Wants:</strong> His badge back, from the hand of the man who took it.</p> <p><strong>Knows:</strong>
    That a sorcerer needs a minute, and how long a minute is when you are standing in front of one.</p> <p><strong>Tie:</strong>
    He has arrested Jinny four times, and is godfather to her cat.</p>
prototypeToken:
  name: Brannoch Huddle
  texture: { src: systems/sorceries/icons/openquest/barbarian.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.sword00000000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.crossbow00000000 }
  - { _id: item000000000003, from: Compendium.sorceries.openquest-gear.Item.ringmail00000000 }
  - { _id: item000000000004, from: Compendium.sorceries.openquest-gear.Item.rope000000000000 }
  - { _id: item000000000020, from: Compendium.sorceries.openquest-gear.Item.oqBrandy00000000 }
