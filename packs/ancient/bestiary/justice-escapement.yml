_id: anBeJudge0000000
name: Justice Escapement
type: ancientNpc
img: systems/sorceries/icons/ancient/hourglass.svg
system:
  nature: sorcerer
  tier: solaroid
  essence: 4
  initiation: 3
  armour: 3
  willpower: { value: 9, max: 9 }
  health: { value: 10, max: 10 }
  attributes:
    {
      strength: 4,
      dexterity: 2,
      stamina: 4,
      charisma: 3,
      manipulation: 2,
      appearance: 2,
      perception: 4,
      intelligence: 5,
      wits: 3,
    }
  abilities:
    occult: { rating: 4 }
    law: { rating: 5 }
    intimidation: { rating: 4 }
    awareness: { rating: 4 }
    melee: { rating: 3 }
  looks: >-
    A wig of brass shavings over a clock with no hands. It ticks once for each lie that it hears.
  wants: >-
    To reach the end of its list. It was wound before there was a sun, and is four thousand years behind.
  fights: >-
    Releases Order in Court to pin up to two people to the roof (Weight 2, Targets 2, Speed 1), then counters every
    spell that it notices. It uses the sword only to carry out a sentence.
  quits: >-
    When it is shown to have erred in law. It stops dead for a year and a day, to consider.
prototypeToken:
  name: Justice Escapement
  texture: { src: systems/sorceries/icons/ancient/hourglass.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeJudge00Item0
    from: Compendium.sorceries.ancient-schools.Item.scTelekinesis000
  - _id: anBeJudge00Item1
    from: Compendium.sorceries.ancient-schools.Item.scSummoningAndWa
  - _id: anBeJudge00Item2
    name: Order in Court
    type: ancientSpell
    img: systems/sorceries/icons/ancient/magic-palm.svg
    system:
      description: <p>All rise.</p>
      school: anBeJudge00Item0
      schoolName: Telekinesis
      state: held
      successes: 5
      rolls: 2
      paid: 2
      grip: true
  - _id: anBeJudge00Item3
    from: Compendium.sorceries.ancient-gear.Item.wpBrassGreatswor
  - _id: anBeJudge00Item4
    from: Compendium.sorceries.ancient-workings.Item.w10SealABuilding
    system:
      description: >-
        <p>Nobody teleports into or out of the Number Two Gasholder.</p>
      state: done
      progress: 10
      stocked: 1
      used: 5
      checklist: { workshop: 2, reagents: 2 }
  - _id: anBeJudge00Item5
    from: Compendium.sorceries.ancient-gear.Item.rgEmberOfTheGree
