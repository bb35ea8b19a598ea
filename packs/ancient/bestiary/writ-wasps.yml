_id: anBeWasps0000000
name: Writ Wasps
type: ancientNpc
img: systems/sorceries/icons/ancient/honeycomb.svg
system:
  nature: magical
  essence: 1
  size: 1
  willpower: { value: 3, max: 3 }
  health: { value: 5, max: 5 }
  attributes:
    {
      strength: 1,
      dexterity: 4,
      stamina: 1,
      charisma: 1,
      manipulation: 1,
      appearance: 1,
      perception: 4,
      intelligence: 1,
      wits: 3,
    }
  abilities:
    brawl: { rating: 2 }
    athletics: { rating: 3 }
    alertness: { rating: 3 }
    investigation: { rating: 3 }
  looks: >-
    Two hundred summonses, each folded along its own sting.
  wants: >-
    To be opened. They will follow an addressee for years, and nest in the letter box.
  fights: >-
    All at one face, going for whoever is shaping. Each cut is a word of the charge.
  quits: >-
    In rain or smoke, or when someone signs for them.
prototypeToken:
  name: Writ Wasps
  texture: { src: systems/sorceries/icons/ancient/honeycomb.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeWasps00Item0
    name: Small Print
    type: ancientWeapon
    img: systems/sorceries/icons/ancient/scissors.svg
    system:
      description: <p>Every clause has a point.</p>
      ability: brawl
      damage: 1
      kind: lethal
      muscle: true
      innate: true
