_id: anBeSprake000000
name: Ottilie Sprake
type: ancientNpc
img: systems/sorceries/icons/ancient/coinflip.svg
system:
  nature: sorcerer
  tier: terrestrial
  essence: 2
  initiation: 1
  willpower: { value: 7, max: 7 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 1,
      dexterity: 4,
      stamina: 2,
      charisma: 3,
      manipulation: 4,
      appearance: 3,
      perception: 4,
      intelligence: 3,
      wits: 4,
    }
  abilities:
    occult: { rating: 3 }
    subterfuge: { rating: 4 }
    larceny: { rating: 4 }
    alertness: { rating: 3 }
    melee: { rating: 2 }
    finance: { rating: 2 }
  looks: >-
    A croupier's waistcoat, and eleven fingers. It is never the same one that is extra.
  wants: >-
    Ten per cent. She plays other people's hands for a living, and has staked her own old age twice.
  fights: >-
    Releases Cold Deck on the best fighter (Fortune 2, Reach 1, Duration 1), leaves an illusion of herself arguing,
    and makes for the door.
  quits: >-
    The moment that she is caught cheating in front of a god. She will name her employers for a head start.
prototypeToken:
  name: Ottilie Sprake
  texture: { src: systems/sorceries/icons/ancient/coinflip.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeSprake0Item0
    from: Compendium.sorceries.ancient-schools.Item.scLuck0000000000
  - _id: anBeSprake0Item1
    from: Compendium.sorceries.ancient-schools.Item.scIllusions00000
  - _id: anBeSprake0Item2
    name: Cold Deck
    type: ancientSpell
    img: systems/sorceries/icons/ancient/coinflip.svg
    system:
      description: <p>Somebody else's bad night, kept on ice.</p>
      school: anBeSprake0Item0
      schoolName: Luck
      state: held
      successes: 4
      rolls: 2
      paid: 2
      resist: magical
      link: true
  - _id: anBeSprake0Item3
    from: Compendium.sorceries.ancient-gear.Item.wpKnife000000000
  - _id: anBeSprake0Item4
    from: Compendium.sorceries.ancient-gear.Item.rgSpiderSilkOfFa
