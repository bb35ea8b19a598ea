_id: oqOssuaryClerk00
name: Charnel Registrar
type: openquestNpc
img: systems/sorceries/icons/openquest/skeleton.svg
system:
  characteristics: { str: 13, con: 4, dex: 11, siz: 11, int: 0, pow: 0, cha: 0 }
  hp: { value: 8 }
  mp: { value: 0, bonus: 0 }
  skills: { closeCombat: 11, persistence: 90, resilience: 96 }
  concept: Several former ratepayers
  looks: A skeleton in sleeve guards, with a shelf number inked on every bone. No two numbers match.
  mood: None
  initiative: closeCombat
  naturalArmour: 2
  wants: To file every bone in the parish vaults. Yours are not yet numbered.
  fights: In rows of four, without hurry. They all go for the tallest, and try to lay them on a shelf.
  quits: >-
    When the closing bell rings, or anything like it. They ignore whoever has a number written on their forehead.
prototypeToken:
  name: Charnel Registrar
  texture: { src: systems/sorceries/icons/openquest/skeleton.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    name: Shelving Hook
    type: openquestWeapon
    img: systems/sorceries/icons/openquest/spear-hook.svg
    system: { description: <p>For reaching the top rows.</p>, damage: "1d8", skill: closeCombat }
