_id: foeThingStalls00
name: Thing from the Stalls
type: streetNpc
img: systems/sorceries/icons/street/drowning.svg
system:
  abilities: { body: 13, intellect: 8, psyche: 15 }
  hp: { value: 6, max: 6 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: ""
  looks: >-
    A long wet overcoat, sitting very low in its seat. It has learned its face from the bottom half of a film.
  wants: >-
    To be answered. It has the voice of anyone who has been on the air, and only ever uses it to invite people down to
    the water.
  fights: >-
    Calls from the dark as someone you miss. Takes the ankle of whoever comes to look, and makes for the nearest
    drain.
  quits: >-
    When a red lamp is lit, or someone says shush with authority. It sits down wherever it is, and faces the front.
  notes: ""
  grimoire: ""
prototypeToken:
  name: Thing from the Stalls
  texture: { src: systems/sorceries/icons/street/drowning.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: thingStalItem001
    name: Long Cold Hand
    type: streetWeapon
    img: systems/sorceries/icons/street/grasping-claws.svg
    system:
      description: >-
        <p>It smells of choc ices and the bottom of a canal.</p>
      improvised: false
      ranged: false
      carries:
        - name: Held by the ankle
          note: Dragged towards water. A quick action and a Body save break free.
          trigger: hit
          unit: scene
          img: systems/sorceries/icons/street/grasping-claws.svg
