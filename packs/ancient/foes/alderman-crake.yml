_id: foeAldermanCrake
name: Alderman Crake
type: ancientNpc
img: systems/sorceries/icons/ancient/top-hat.svg
system:
  nature: sorcerer
  tier: celestial
  essence: 3
  initiation: 2
  willpower: { value: 8, max: 8 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 2,
      dexterity: 2,
      stamina: 3,
      charisma: 4,
      manipulation: 5,
      appearance: 2,
      perception: 4,
      intelligence: 4,
      wits: 3,
    }
  abilities:
    occult: { rating: 4, steady: true }
    politics: { rating: 4, steady: true }
    subterfuge: { rating: 4 }
    finance: { rating: 3 }
    leadership: { rating: 3 }
    firearms: { rating: 2 }
  looks: A chain of office, a dry handshake, and wet footprints.
  wants: >-
    The low streets under water by dawn, so that his marina can be built on them.
  fights: >-
    From behind other people. He shapes Mind Control on whoever looks strongest, and keeps 2 Willpower for
    countermagic.
  quits: >-
    When someone shows him the river's side of the contract.
prototypeToken:
  name: Alderman Crake
  texture: { src: systems/sorceries/icons/ancient/top-hat.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: foeAldermanItem0
    from: Compendium.sorceries.ancient-schools.Item.scMindControl000
  - _id: foeAldermanItem1
    from: Compendium.sorceries.ancient-schools.Item.scCalamityContro
  - _id: foeAldermanItem2
    from: Compendium.sorceries.ancient-workings.Item.w25EnchantTheLan
    system:
      description: >-
        <p>The river runs uphill into Tanner's Reach, and goes on rising.</p>
      state: done
      progress: 25
      opened: 1
      stocked: 2
      used: 9
      checklist: { workshop: 2, reagents: 3 }
  - _id: foeAldermanItem3
    from: Compendium.sorceries.ancient-gear.Item.rgRiverGodSTooth
  - _id: foeAldermanItem4
    from: Compendium.sorceries.ancient-gear.Item.wpPistol00000000
