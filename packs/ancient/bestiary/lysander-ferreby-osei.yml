_id: anBeCounsel00000
name: Lysander Ferreby-Osei
type: ancientNpc
img: systems/sorceries/icons/ancient/scroll-unfurled.svg
system:
  nature: sorcerer
  tier: celestial
  essence: 2
  initiation: 2
  willpower: { value: 8, max: 8 }
  health: { value: 7, max: 7 }
  attributes:
    {
      strength: 2,
      dexterity: 2,
      stamina: 2,
      charisma: 4,
      manipulation: 4,
      appearance: 3,
      perception: 3,
      intelligence: 4,
      wits: 3,
    }
  abilities:
    occult: { rating: 3 }
    law: { rating: 4 }
    expression: { rating: 4 }
    subterfuge: { rating: 3 }
    empathy: { rating: 3 }
  looks: >-
    A silk gown, a beautiful voice, and a brass collar stud that goes all the way through.
  wants: >-
    His hundredth conviction, which ends his own sentence. He was a defendant here once, and he has ninety-nine.
  fights: >-
    Shapes Mind Control on a witness while he seems to hunt for a page. In a brawl he gets under the table and
    counters spells from there.
  quits: >-
    For any honest way out of his contract. He will change sides in the middle of a sentence.
prototypeToken:
  name: Lysander Ferreby-Osei
  texture: { src: systems/sorceries/icons/ancient/scroll-unfurled.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: willpower }
  displayName: 20
  displayBars: 20
items:
  - _id: anBeCounselItem0
    from: Compendium.sorceries.ancient-schools.Item.scMindControl000
  - _id: anBeCounselItem1
    from: Compendium.sorceries.ancient-gear.Item.rgPrisonKey00000
