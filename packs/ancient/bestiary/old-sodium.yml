_id: anBeSodium000000
name: Old Sodium
type: ancientNpc
img: systems/sorceries/icons/ancient/old-lantern.svg
system:
  nature: sorcerer
  tier: celestial
  essence: 4
  initiation: 2
  willpower: { value: 8, max: 8 }
  health: { value: 9, max: 9 }
  attributes:
    {
      strength: 2,
      dexterity: 3,
      stamina: 3,
      charisma: 3,
      manipulation: 4,
      appearance: 2,
      perception: 5,
      intelligence: 3,
      wits: 3,
    }
  abilities:
    occult: { rating: 3 }
    subterfuge: { rating: 3 }
    alertness: { rating: 4 }
    brawl: { rating: 2 }
    streetwise: { rating: 4 }
  looks: >-
    Nine feet of stoop in an orange overcoat. Everything near him is the same colour, and he hums.
  wants: >-
    One street where he is never switched off. He is the god of street lamps, and they are changing the bulbs.
  fights: >-
    Opens with Lighting-Up Time: Damage 2, Range 1 and Flash. After that he shapes Illusions, so that every exit is in
    the wrong place.
  quits: >-
    In real daylight, or when someone thanks him for having seen them home.
prototypeToken:
  name: Old Sodium
  texture: { src: systems/sorceries/icons/ancient/old-lantern.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeSodium0Item0
    from: Compendium.sorceries.ancient-schools.Item.scDestruction000
  - _id: anBeSodium0Item1
    from: Compendium.sorceries.ancient-schools.Item.scIllusions00000
  - _id: anBeSodium0Item2
    name: Lighting-Up Time
    type: ancientSpell
    img: systems/sorceries/icons/ancient/fire-ray.svg
    system:
      description: <p>Every dusk since 1932, all at once.</p>
      school: anBeSodium0Item0
      schoolName: Destruction
      state: held
      successes: 4
      rolls: 2
      paid: 2
  - _id: anBeSodium0Item3
    from: Compendium.sorceries.ancient-gear.Item.rgLightningGlass
