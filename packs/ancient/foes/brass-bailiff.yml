_id: foeBrassBailiff0
name: Brass Bailiff
type: ancientNpc
img: systems/sorceries/icons/ancient/robot-golem.svg
system:
  nature: magical
  essence: 2
  armour: 3
  willpower: { value: 5, max: 5 }
  health: { value: 9, max: 9 }
  attributes:
    {
      strength: 5,
      dexterity: 2,
      stamina: 4,
      charisma: 1,
      manipulation: 1,
      appearance: 1,
      perception: 3,
      intelligence: 1,
      wits: 2,
    }
  abilities:
    brawl: { rating: 3 }
    melee: { rating: 3 }
    alertness: { rating: 3 }
    law: { rating: 4 }
  looks: Eight feet of green-stained metal in a bowler hat, holding a writ.
  wants: >-
    To remove whoever is named on its writ. It reads the name aloud first.
  fights: >-
    Walks straight at them. Ignores everyone else unless blocked.
  quits: >-
    If shown a mistake in the paperwork (Intelligence + Law, difficulty 8).
prototypeToken:
  name: Brass Bailiff
  texture: { src: systems/sorceries/icons/ancient/robot-golem.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: foeBrassBaiItem0
    from: Compendium.sorceries.ancient-gear.Item.wpBrassGreatswor
