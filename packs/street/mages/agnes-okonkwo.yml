_id: mageAgnesOkonkwo
name: Agnes Okonkwo
type: streetMage
img: systems/sorceries/icons/street/boxing-glove.svg
system:
  abilities: { body: 17, intellect: 11, psyche: 10 }
  hp: { value: 6, max: 6 }
  mana: { value: 3, max: 3 }
  level: 1
  maleficence:
    descriptor: The weight of everything they've done
    save: psyche
  nickname: The Late Fee
  looks: A prizefighter's robe over a dinner lady's tabard; sad eyes, one of them usually closing.
  notes: >-
    <p><strong>Wants:</strong> To see the hill on her postcard before her knees go. She got so many red letters that
    she learned to cast them, and she is sixty-one.</p> <p><strong>Owes:</strong> The people of Ballast fed her for a
    whole winter after her eviction, and have never once mentioned it.</p> <p><strong>Tie:</strong> She promised Noor
    Haddock's dying father that she would keep the girl out of the gangs. She has settled for joining the same
    one.</p>
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
prototypeToken:
  name: Agnes Okonkwo
  texture: { src: systems/sorceries/icons/street/boxing-glove.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: agnesItem0000001
    from: Compendium.sorceries.street-grimoires.Item.spPleaseHold0000
    system: { prepared: true }
  - _id: agnesItem0000002
    from: Compendium.sorceries.street-grimoires.Item.spPoundOfFlesh00
  - _id: agnesItem0000003
    from: Compendium.sorceries.street-grimoires.Item.spRemovalMen0000
  - _id: agnesItem0000004
    from: Compendium.sorceries.street-gear.Item.grHalfABrick0000
  - _id: agnesItem0000005
    from: Compendium.sorceries.street-gear.Item.grAuntiesTinnedE
  - _id: agnesItem0000006
    from: Compendium.sorceries.street-gear.Item.grPostcardOfOuts
