_id: foeBigGlenys0000
name: Big Glenys
type: streetNpc
img: systems/sorceries/icons/street/ionic-column.svg
system:
  abilities: { body: 19, intellect: 9, psyche: 11 }
  hp: { value: 20, max: 20 }
  mana: { value: 0, max: 0 }
  level: 0
  maleficence:
    descriptor: ""
    save: body
  nickname: Lot 41
  looks: >-
    Eight metres of stone woman in a stone bathing cap, with the ceiling on her shoulders. Her knees have been
    cemented twice.
  wants: >-
    To sit down. She has held up nine floors for three centuries, and is thrilled to be for sale: the catalogue says
    that she would suit a garden.
  fights: >-
    With one foot, since her hands are full. Each time that she takes damage, a slab falls on whoever dealt it: save
    Body or take 1d6.
  quits: >-
    When someone asks what she would like, and waits for the answer. It takes her about a minute to begin.
  notes: >-
    <p>If she is knocked senseless, she kneels, and the ceiling follows in three rounds.</p>
  grimoire: ""
prototypeToken:
  name: Big Glenys
  texture: { src: systems/sorceries/icons/street/ionic-column.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
  width: 3
  height: 3
items:
  - _id: bigGlenysItem001
    name: Stone Heel
    type: streetWeapon
    img: systems/sorceries/icons/street/barefoot.svg
    system:
      description: >-
        <p>She says sorry first, which takes long enough for anyone who isn't busy to move.</p>
      improvised: false
      ranged: false
      dice: 2d6
