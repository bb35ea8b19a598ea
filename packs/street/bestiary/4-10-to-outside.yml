_id: foeFourTen000000
name: The 4.10 to Outside
type: streetNpc
img: systems/sorceries/icons/street/eel.svg
system:
  abilities: { body: 17, intellect: 5, psyche: 12 }
  hp: { value: 28, max: 28 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: Delayed
  looks: >-
    Eight carriages, green and cream, with a warm light in every window. It smells of cut grass. The paint is wet, and
    it is breathing.
  wants: >-
    Its elver, which was taken ninety-five years ago. It is an eel, it has searched every tunnel in Tower, and it eats
    what walks in.
  fights: >-
    Lies still with its doors open for as long as it can. Once hurt, it bites whoever is nearest the edge. It keeps
    well clear of the live rail.
  quits: >-
    At half HP, when it coughs up its passengers and backs away. Or at once, and for good, when it is given its young.
  notes: >-
    <p>The live rail deals it 3d6 damage. Its windows are spots, and the passengers in them are markings.</p>
  grimoire: ""
prototypeToken:
  name: The 4.10 to Outside
  texture: { src: systems/sorceries/icons/street/eel.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
  width: 3
  height: 3
items:
  - _id: fourTen00Item001
    name: Closing Doors
    type: streetWeapon
    img: systems/sorceries/icons/street/sharp-lips.svg
    system:
      description: >-
        <p>Whoever this knocks senseless is swallowed, and can be dragged out until it leaves.</p>
      improvised: false
      ranged: false
      dice: 2d6
