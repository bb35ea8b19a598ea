_id: foeConductor0000
name: The Conductor
type: streetNpc
img: systems/sorceries/icons/street/captain-hat-profile.svg
system:
  abilities: { body: 10, intellect: 7, psyche: 17 }
  hp: { value: 4, max: 4 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: ""
  looks: >-
    A kind, pink, glowing man in a railway cap. His feet don't quite meet the platform, and a wet cord runs from his
    back to the train.
  wants: >-
    Everyone aboard. He is a lure, and has four phrases: all aboard, plenty of room, mind the step, and she's waiting
    for you, dear.
  fights: >-
    Smiles and holds out a hand, as a full action. One person saves Psyche, or spends their next turn walking to the
    doors.
  quits: >-
    When the cord is cut or he is knocked senseless. He goes out like a bulb, and anyone can see what the train is.
  notes: ""
  grimoire: ""
prototypeToken:
  name: The Conductor
  texture: { src: systems/sorceries/icons/street/captain-hat-profile.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: conductorItem001
    name: Ticket Punch
    type: streetWeapon
    img: systems/sorceries/icons/street/stapler.svg
    system:
      description: >-
        <p>It is part of his hand, and takes out a neat, star-shaped piece.</p>
      improvised: true
      ranged: false
