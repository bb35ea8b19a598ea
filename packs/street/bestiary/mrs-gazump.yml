_id: foeMrsGazump0000
name: Mrs Gazump
type: streetNpc
img: systems/sorceries/icons/street/gavel.svg
system:
  abilities: { body: 8, intellect: 15, psyche: 16 }
  hp: { value: 8, max: 8 }
  mana: { value: 5, max: 5 }
  level: 3
  maleficence:
    descriptor: Your own price, called aloud
    save: psyche
  nickname: Going Going
  looks: >-
    Lacquered hair, half-moon glasses and a voice like a sewing machine. People near her are careful not to scratch
    their noses.
  wants: >-
    A record price for something that should never have been sold. She is the Receivers' auctioneer, and despises
    money as the bid of people who don't care.
  fights: >-
    Without interrupting the sale. Puts hecklers on hold, repossesses their weapons and adds those to the catalogue.
  quits: >-
    When shown a flaw in the title. She has never knocked down a bad lot, and would sooner cross Mr Tallow than start.
  notes: ""
  grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
prototypeToken:
  name: Mrs Gazump
  texture: { src: systems/sorceries/icons/street/gavel.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mana }
  displayName: 20
  displayBars: 20
items:
  - _id: mrsGazumpItem001
    from: Compendium.sorceries.street-grimoires.Item.spPleaseHold0000
    system: { prepared: true }
  - _id: mrsGazumpItem002
    from: Compendium.sorceries.street-grimoires.Item.spRepossession00
    system: { prepared: true }
  - _id: mrsGazumpItem003
    from: Compendium.sorceries.street-grimoires.Item.spPoundOfFlesh00
    system: { prepared: true }
  - _id: mrsGazumpItem004
    from: Compendium.sorceries.street-grimoires.Item.spCreditCheck000
  - _id: mrsGazumpItem005
    from: Compendium.sorceries.street-grimoires.Item.spRemovalMen0000
  - _id: mrsGazumpItem006
    name: The Gavel
    type: streetGear
    img: systems/sorceries/icons/street/claw-hammer.svg
    system:
      description: >-
        <p>Knock three times, a round apart, and whatever was last bid for changes hands, as does the bid. It works
        for anyone who is holding it, if someone else has bid.</p>
      quantity: 1
