_id: mageMinnowTanaka
name: Minnow Tanaka
type: streetMage
img: systems/sorceries/icons/street/sunglasses.svg
system:
  abilities: { body: 11, intellect: 9, psyche: 17 }
  hp: { value: 2, max: 2 }
  mana: { value: 3, max: 3 }
  level: 1
  maleficence:
    descriptor: Every cruel review, sung in harmony
    save: psyche
  nickname: Off Switch
  looks: A silver jacket over somebody else's pyjamas; eyes that check whether you are watching.
  notes: >-
    <p><strong>Wants:</strong> To be so famous that the mother who left them on a tram has to hear their voice every
    day.</p> <p><strong>Owes:</strong> Velvet Ansa of the Night Service gave Minnow one night on air. It started a
    riot, and she still wants paying for the transmitter.</p> <p><strong>Tie:</strong> Minnow once overheard Cassius
    Penny rehearsing a confession to Agnes, and is trying very hard not to think of it as material.</p>
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
prototypeToken:
  name: Minnow Tanaka
  texture: { src: systems/sorceries/icons/street/sunglasses.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: minnowItem000001
    from: Compendium.sorceries.street-grimoires.Item.spSevenSecondDel
    system: { prepared: true }
  - _id: minnowItem000002
    from: Compendium.sorceries.street-grimoires.Item.spLongTimeListen
  - _id: minnowItem000003
    from: Compendium.sorceries.street-grimoires.Item.spReverseTheChar
  - _id: minnowItem000004
    from: Compendium.sorceries.street-gear.Item.grPawnshopRevolv
  - _id: minnowItem000005
    from: Compendium.sorceries.street-gear.Item.grPocketRadio000
  - _id: minnowItem000006
    from: Compendium.sorceries.street-gear.Item.grJarOfFog000000
