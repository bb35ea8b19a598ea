_id: mageNoorHaddock0
name: Noor Haddock
type: streetMage
img: systems/sorceries/icons/street/miner.svg
system:
  abilities: { body: 15, intellect: 13, psyche: 9 }
  hp: { value: 5, max: 5 }
  mana: { value: 3, max: 3 }
  level: 1
  maleficence:
    descriptor: Red-hot rivets, by the bucket
    save: body
  nickname: The Landlady
  looks: Her dead father's boiler suit, his name still on the pocket; eyes that check your ceiling before your face.
  notes: >-
    <p><strong>Wants:</strong> One building, just one, where nothing leaks and nobody is afraid. She will take it by
    force if she has to, for its own good.</p> <p><strong>Owes:</strong> Mother Mortice of the Keyholders taught her
    everything. Noor left in the night with the best crowbar.</p> <p><strong>Tie:</strong> She has let Minnow Tanaka
    sleep in her bath for two years, and has secretly written down what it comes to.</p>
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireCaretake
prototypeToken:
  name: Noor Haddock
  texture: { src: systems/sorceries/icons/street/miner.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: noorItem00000001
    from: Compendium.sorceries.street-grimoires.Item.spLooseMasonry00
    system: { prepared: true }
  - _id: noorItem00000002
    from: Compendium.sorceries.street-grimoires.Item.spServiceDoor000
  - _id: noorItem00000003
    from: Compendium.sorceries.street-grimoires.Item.spThatllHold0000
  - _id: noorItem00000004
    from: Compendium.sorceries.street-gear.Item.grCrowbar0000000
  - _id: noorItem00000005
    from: Compendium.sorceries.street-gear.Item.grWindUpTorch000
  - _id: noorItem00000006
    from: Compendium.sorceries.street-gear.Item.grGangChalk00000
