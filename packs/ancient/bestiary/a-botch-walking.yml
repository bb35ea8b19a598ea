_id: anBeBotch0000000
name: A Botch, Walking
type: ancientNpc
img: systems/sorceries/icons/ancient/magic-swirl.svg
system:
  nature: magical
  essence: 2
  willpower: { value: 6, max: 6 }
  health: { value: 6, max: 6 }
  attributes:
    {
      strength: 3,
      dexterity: 4,
      stamina: 2,
      charisma: 2,
      manipulation: 1,
      appearance: 1,
      perception: 3,
      intelligence: 1,
      wits: 3,
    }
  abilities:
    brawl: { rating: 3 }
    stealth: { rating: 3 }
    awareness: { rating: 4 }
  looks: >-
    Half of a spell, in half of its caster's shape. It keeps starting the same gesture.
  wants: >-
    To be finished. It was three successes short when it was lost, and it remembers who lost it.
  fights: >-
    Stalks a sorcerer until they begin to shape, then tries to climb into the new spell by way of their hands.
  quits: >-
    When anyone casts the spell that it was meant to be, with three successes or more. It sighs, and happens.
prototypeToken:
  name: A Botch, Walking
  texture: { src: systems/sorceries/icons/ancient/magic-swirl.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeBotch00Item0
    from: Compendium.sorceries.ancient-gear.Item.wpClaws000000000
