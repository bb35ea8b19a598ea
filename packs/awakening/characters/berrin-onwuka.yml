_id: pcMaudOkoro00000
name: Berrin Onwuka
type: awakeningNeonate
img: systems/sorceries/icons/awakening/paddles.svg
system:
  role: The last ferrywoman
  looks: Sixty, broad as a door, with a grey plait that she tucks into her belt.
  attributes:
    resourcefulness:
      value: 1
    audacity:
      value: 2
    nerve:
      value: 2
      max: 2
    legend:
      value: 1
    iq:
      value: 1
      max: 1
  reasons:
    resourcefulness: I know one river, and nothing else.
    audacity: I have told a bishop to sit down and bail.
    nerve: Forty years against the current.
    legend: I brought ninety people out of the flood.
    iq: I am too old for this to be starting.
  spread:
    past:
      cards:
        - swords-6
        - major-8
        - swords-3
      reading: On the night of the flood I crossed eleven times. On the twelfth I would have reached my own house.
    present:
      cards:
        - major-4
        - pentacles-7r
        - cups-8
      reading: They are building a bridge, and I shall be a story. I had meant to go quietly, upriver, where nobody is
        grateful.
    turn:
      cards:
        - major-18
      reading: A passenger hails me every midnight from the drowned side. He has my son's way of standing.
  priorities: Row over, just once. Find out why the bridge keeps falling.
prototypeToken:
  name: Berrin Onwuka
  texture:
    src: systems/sorceries/icons/awakening/paddles.svg
  actorLink: true
  disposition: 1
  bar1:
    attribute: attributes.nerve
  bar2:
    attribute: attributes.iq
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: MaudOkoro0Item01
    name: The midnight passenger
    type: awakeningBond
    img: systems/sorceries/tarot/major-18.svg
    system:
      card: major-18
      description: <p>He never comes close enough to the lamp.</p>
  - _id: MaudOkoro0Item02
    name: Surveyor Lathbury
    type: awakeningBond
    img: systems/sorceries/tarot/major-4.svg
    system:
      card: major-4
      description: <p>Building my ruin, and so decent about it.</p>
  - _id: MaudOkoro0Item03
    name: My boathook
    type: awakeningItem
    img: systems/sorceries/tarot/major-8.svg
    system:
      card: major-8
      description: <p>It has pulled out more people than it has pushed in.</p>
      damage: 1
  - _id: MaudOkoro0Gear01
    from: Compendium.sorceries.awakening-items.Item.awgOilskin000000
  - _id: MaudOkoro0Gear02
    from: Compendium.sorceries.awakening-items.Item.awgTarredRope000
  - _id: MaudOkoro0Gear03
    from: Compendium.sorceries.awakening-items.Item.awgPlumBrandy000
