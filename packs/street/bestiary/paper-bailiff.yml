_id: foePaperBailiff0
name: Paper Bailiff
type: streetNpc
img: systems/sorceries/icons/street/folded-paper.svg
system:
  abilities: { body: 9, intellect: 6, psyche: 14 }
  hp: { value: 1, max: 1 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: ""
  looks: >-
    Two hundred final notices, folded into a man with a hat. It comes in under the door and stands up.
  wants: >-
    A signature. Anyone's will do, on any part of it, and makes them liable for all that is written there.
  fights: >-
    In fours, all on one debtor, wrapping the arms first. It can pass through any gap that would take a letter.
  quits: >-
    When it is signed, soaked or shown a flame. Told firmly that they have moved, it must go and check.
  notes: ""
  grimoire: ""
prototypeToken:
  name: Paper Bailiff
  texture: { src: systems/sorceries/icons/street/folded-paper.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: paperBailItem001
    name: Paper Cuts
    type: streetWeapon
    img: systems/sorceries/icons/street/envelope.svg
    system:
      description: >-
        <p>Each one is itemised.</p>
      improvised: true
      ranged: false
      carries:
        - name: Served
          note: Wrapped in summonses. A full action tears them off.
          trigger: hit
          unit: scene
          changes: [{ path: system.modifiers.saves, by: -2 }]
          img: systems/sorceries/icons/street/envelope.svg
