_id: mageCassiusPenny
name: Cassius Penny
type: streetMage
img: systems/sorceries/icons/street/tie.svg
system:
  abilities: { body: 8, intellect: 16, psyche: 13 }
  hp: { value: 3, max: 3 }
  mana: { value: 3, max: 3 }
  level: 1
  maleficence:
    descriptor: A blizzard of paper cuts
    save: body
  nickname: Small Change
  looks: One beautiful suit, inked black where it has worn through; hungry eyes with excellent manners.
  notes: >-
    <p><strong>Wants:</strong> The glass office in the Counting House, where he clerked for nine years without anyone
    learning his name.</p> <p><strong>Owes:</strong> Mr Tallow of the Receivers holds the paper on his heart. Three
    more missed payments and it will be collected.</p> <p><strong>Tie:</strong> He served the notice that put Agnes
    Okonkwo on the street. She thinks that they met by chance, and calls him her good luck.</p>
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
prototypeToken:
  name: Cassius Penny
  texture: { src: systems/sorceries/icons/street/tie.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: cassiusItem00001
    from: Compendium.sorceries.street-grimoires.Item.spRepossession00
    system: { prepared: true }
  - _id: cassiusItem00002
    from: Compendium.sorceries.street-grimoires.Item.spFunnyMoney0000
  - _id: cassiusItem00003
    from: Compendium.sorceries.street-grimoires.Item.spChangeOfAddres
  - _id: cassiusItem00004
    from: Compendium.sorceries.street-gear.Item.grSwordbrolly000
  - _id: cassiusItem00005
    from: Compendium.sorceries.street-gear.Item.grInspectorsLany
  - _id: cassiusItem00006
    from: Compendium.sorceries.street-gear.Item.grDeadMansTravel
