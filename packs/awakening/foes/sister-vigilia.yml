_id: npSisterFerrule0
name: Sister Vigilia
type: awakeningNpc
img: systems/sorceries/icons/awakening/candle-flame.svg
system:
  role: Examiner of Wonders
  knowledge: 7
  health:
    value: 4
    max: 4
  card: swords-13
  expertise: Magic, its signs and its frauds. She is hopeless at small talk.
  temperament: Blunt, curious, and sorry in advance.
  wants: To find whoever woke the bell before they hurt someone.
  fights: Stills the angriest with a spell, then Grapples whoever has the magic.
  quits: If a bystander is hurt, or the Neonate truly asks for help.
  hiding: Her own awakening killed a village. Her order believes that she only found it so.
  looks: A travel-stained veil, and a candle that burns in any wind.
prototypeToken:
  name: Sister Vigilia
  texture:
    src: systems/sorceries/icons/awakening/candle-flame.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: SisterFerrItem01
    from: Compendium.sorceries.awakening-items.Item.spStillWater0000
  - _id: SisterFerrItem02
    from: Compendium.sorceries.awakening-items.Item.spEveryCandleBow
  - _id: SisterFerrItem03
    from: Compendium.sorceries.awakening-items.Item.afTasteOfLies000
