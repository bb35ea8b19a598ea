_id: foeMrTallow00000
name: Mr Tallow
type: streetNpc
img: systems/sorceries/icons/street/top-hat.svg
system:
  abilities: { body: 9, intellect: 17, psyche: 15 }
  hp: { value: 12, max: 12 }
  mana: { value: 6, max: 6 }
  level: 4
  maleficence:
    descriptor: Red ink, rising in the lungs
    save: body
  nickname: Yours Faithfully
  looks: Small, dry and beautifully brushed. His smile, his hands and his left eye each used to belong to a customer.
  wants: >-
    To leave Tower before his own creditor calls. He runs the Receivers, and will always hear an offer. His muttered
    condition is usually "at my convenience".
  fights: >-
    Reluctantly, from behind staff. Puts the strongest on hold, repossesses the best weapon, and changes address with
    whoever is standing nearest the door.
  quits: >-
    At half HP or his last Mana, when he proposes terms. Threaten his ledgers and he proposes them at once.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
prototypeToken:
  name: Mr Tallow
  texture: { src: systems/sorceries/icons/street/top-hat.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: tallowItem000001
    from: Compendium.sorceries.street-grimoires.Item.spPleaseHold0000
    system: { prepared: true }
  - _id: tallowItem000002
    from: Compendium.sorceries.street-grimoires.Item.spRepossession00
    system: { prepared: true }
  - _id: tallowItem000003
    from: Compendium.sorceries.street-grimoires.Item.spChangeOfAddres
    system: { prepared: true }
  - _id: tallowItem000004
    from: Compendium.sorceries.street-grimoires.Item.spCompoundIntere
    system: { prepared: true }
  - _id: tallowItem000005
    from: Compendium.sorceries.street-grimoires.Item.spBindingAgreeme
  - _id: tallowItem000006
    from: Compendium.sorceries.street-grimoires.Item.spCreditCheck000
  - _id: tallowItem000007
    from: Compendium.sorceries.street-gear.Item.grBarbersRazor00
  - _id: tallowItem000008
    name: Lift Key
    type: streetGear
    img: systems/sorceries/icons/street/key.svg
    system:
      description: >-
        <p>Brass, warm, and long as a finger. Turned in the call panel of the Grand Lobby, it sends Lift Nine down or
        up, or holds it where it is.</p>
      quantity: 1
