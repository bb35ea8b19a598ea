_id: pcWrenHalloway01
name: Emmot Belyeter
type: awakeningNeonate
img: systems/sorceries/icons/awakening/ringing-bell.svg
system:
  role: The bell-founder's daughter
  looks: Burn-freckled forearms, a man's leather apron, and a habit of tapping things to hear their note.
  attributes:
    resourcefulness:
      value: 2
    audacity:
      value: 1
    nerve:
      value: 2
      max: 2
    legend:
      value: 0
    iq:
      value: 2
      max: 2
  reasons:
    resourcefulness: I can hear a flaw through a foot of bronze.
    audacity: My father did the talking.
    nerve: Twelve years of carrying the ladle.
    legend: I am only ever somebody's daughter.
    iq: The bell answered me. I hadn't spoken.
  spread:
    past:
      cards:
        - pentacles-3
        - major-16
        - cups-5
      reading:
        We cast the great bell of Low Vesper, and it cracked on the day of the flood. Forty drowned unwarned. They
        blamed my father, and he let them.
    present:
      cards:
        - pentacles-5
        - major-5
        - swords-7
      reading:
        I sweep the foundry that was ours, on the Canon's charity. Someone sold the tin that should have gone into
        that bell, and sits in the front pew.
    turn:
      cards:
        - major-20
      reading: Last night the drowned bell rang under the river. It rang my name.
  priorities: Learn who sold the tin. Get down to the bell before the Canon raises it.
prototypeToken:
  name: Emmot Belyeter
  texture:
    src: systems/sorceries/icons/awakening/ringing-bell.svg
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
  - _id: WrenHallowItem01
    name: Hamon Belyeter
    type: awakeningBond
    img: systems/sorceries/tarot/cups-5.svg
    system:
      card: cups-5
      description: <p>My father. He has not touched metal since, and begs me to leave it be.</p>
  - _id: WrenHallowItem02
    name: Canon Merrow
    type: awakeningBond
    img: systems/sorceries/tarot/major-5.svg
    system:
      card: major-5
      description: <p>He feeds us, and mentions it.</p>
  - _id: WrenHallowItem03
    name: A shard of the bell
    type: awakeningItem
    img: systems/sorceries/tarot/major-16.svg
    system:
      card: major-16
      description: <p>It hums near magic, and near anyone who was there that night.</p>
      modifier: 2
      attribute: iq
  - _id: WrenHallowGear01
    from: Compendium.sorceries.awakening-items.Item.awgTinderbox0000
  - _id: WrenHallowGear02
    from: Compendium.sorceries.awakening-items.Item.awgBeeswax000000
  - _id: WrenHallowGear03
    from: Compendium.sorceries.awakening-items.Item.awgTallowDips000
