_id: anBeCulvert00000
name: Dowager Cloaca
type: ancientNpc
img: systems/sorceries/icons/ancient/well.svg
system:
  nature: magical
  essence: 3
  armour: 1
  willpower: { value: 7, max: 7 }
  health: { value: 10, max: 10 }
  attributes:
    {
      strength: 5,
      dexterity: 2,
      stamina: 5,
      charisma: 3,
      manipulation: 3,
      appearance: 1,
      perception: 3,
      intelligence: 4,
      wits: 2,
    }
  abilities:
    brawl: { rating: 3 }
    etiquette: { rating: 4 }
    intimidation: { rating: 3 }
    awareness: { rating: 4 }
    subterfuge: { rating: 2 }
  looks: >-
    Black bombazine over Victorian brickwork. When she laughs, manholes lift in three parishes.
  wants: >-
    Good manners at her table. She is the goddess of the sewers, and everything comes down to her in the end.
  fights: >-
    Never rises. The drain under a cheat opens and takes hold, and she goes on dealing.
  quits: >-
    For a handsome apology and a forfeit. She prefers a secret that has never been told.
prototypeToken:
  name: Dowager Cloaca
  texture: { src: systems/sorceries/icons/ancient/well.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeCulvertItem0
    name: Undertow
    type: ancientWeapon
    img: systems/sorceries/icons/ancient/vortex.svg
    system:
      description: <p>It reaches any grating in the room.</p>
      ability: brawl
      damage: 2
      kind: bashing
      muscle: true
      innate: true
