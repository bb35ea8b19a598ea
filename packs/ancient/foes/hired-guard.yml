_id: foeHiredGuard000
name: Hired Guard
type: ancientNpc
img: systems/sorceries/icons/ancient/police-officer-head.svg
system:
  armour: 1
  willpower: { value: 4, max: 4 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 3,
      dexterity: 2,
      stamina: 2,
      charisma: 2,
      manipulation: 2,
      appearance: 2,
      perception: 2,
      intelligence: 2,
      wits: 2,
    }
  abilities:
    firearms: { rating: 2 }
    brawl: { rating: 2 }
    alertness: { rating: 2 }
    intimidation: { rating: 2 }
    drive: { rating: 1 }
  looks: A high-visibility vest, and trousers wet to the thigh.
  wants: >-
    To get to the end of the shift.
  fights: >-
    Shouts twice, and shoots once.
  quits: >-
    At the first thing that he can't put in a report.
prototypeToken:
  name: Hired Guard
  texture: { src: systems/sorceries/icons/ancient/police-officer-head.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: foeHiredGuaItem0
    from: Compendium.sorceries.ancient-gear.Item.wpPistol00000000
  - _id: foeHiredGuaGear0
    from: Compendium.sorceries.ancient-gear.Item.agTorch000000000
  - _id: foeHiredGuaGear1
    from: Compendium.sorceries.ancient-gear.Item.agCuffs000000000
