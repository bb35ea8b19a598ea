_id: foeOldMotherLode
name: Old Mother Lode
type: ancientNpc
img: systems/sorceries/icons/ancient/river.svg
system:
  nature: magical
  essence: 4
  armour: 2
  willpower: { value: 9, max: 9 }
  health: { value: 10, max: 10 }
  attributes:
    {
      strength: 5,
      dexterity: 3,
      stamina: 5,
      charisma: 4,
      manipulation: 3,
      appearance: 2,
      perception: 4,
      intelligence: 3,
      wits: 3,
    }
  abilities:
    brawl: { rating: 4 }
    occult: { rating: 4 }
    intimidation: { rating: 4 }
    awareness: { rating: 3 }
  looks: A vast old woman made of brown water and shopping trolleys. One tooth is missing.
  wants: >-
    Her tooth, which she staked at cards and lost to a cheat. She hates running uphill.
  fights: >-
    Only if insulted. She picks one person up and keeps them.
  quits: >-
    When her tooth is back in her mouth, or someone apologises and means it.
  notes: >-
    <p><strong>Gives:</strong> A god's blessing on any Working against Crake, to whoever asks politely.</p>
prototypeToken:
  name: Old Mother Lode
  texture: { src: systems/sorceries/icons/ancient/river.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: foeOldMotheItem0
    from: Compendium.sorceries.ancient-gear.Item.wpClaws000000000
