_id: anBeAttendant000
name: Bath Attendant
type: ancientNpc
img: systems/sorceries/icons/ancient/ghost.svg
system:
  nature: magical
  essence: 1
  willpower: { value: 4, max: 4 }
  health: { value: 5, max: 5 }
  attributes:
    {
      strength: 3,
      dexterity: 3,
      stamina: 2,
      charisma: 1,
      manipulation: 1,
      appearance: 1,
      perception: 3,
      intelligence: 1,
      wits: 2,
    }
  abilities:
    brawl: { rating: 2 }
    athletics: { rating: 3 }
    alertness: { rating: 3 }
  looks: >-
    A white uniform, wringing wet, with nobody in it. It has a whistle.
  wants: >-
    No running, no diving and no petting. The baths closed in 1981, and it has not been told.
  fights: >-
    One blast of the whistle as a warning. Then two of them take an arm each, and march the offender to the footbath.
  quits: >-
    As soon as the offender walks. It can be hung on a peg by anyone who gets behind it.
prototypeToken:
  name: Bath Attendant
  texture: { src: systems/sorceries/icons/ancient/ghost.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeAttendaItem0
    name: Wet Towel
    type: ancientWeapon
    img: systems/sorceries/icons/ancient/rope-coil.svg
    system:
      description: <p>Rolled, with a century of practice.</p>
      ability: brawl
      damage: 1
      kind: bashing
      muscle: true
      innate: true
