_id: pcTansyCrake0000
name: Tansy Ebbwater
type: awakeningSidekick
img: systems/sorceries/icons/awakening/lantern-flame.svg
system:
  role: Mudlark and lookout
  looks: Fourteen, grey to the thighs with river mud, wearing three drowned men's rings on a string.
  knowledge: 1
  attributes:
    resourcefulness:
      value: 2
    audacity:
      value: 2
    nerve:
      value: 1
      max: 1
    legend:
      value: 0
    iq:
      value: 0
      max: 0
  reasons:
    resourcefulness: Everything ends up in the mud, and I find it.
    audacity: I have never once been where I was accused of being.
    nerve: I am mostly elbows.
    legend: ""
    iq: ""
  spread:
    past:
      cards:
        - major-0
        - pentacles-5
        - swords-11
      reading:
        The flood left me on a roof with nobody. I have lived since on what the river drops and what people say when
        they think I am a heap of rags.
  priorities: Be needed, so that nobody sends me home. There isn't one.
prototypeToken:
  name: Tansy Ebbwater
  texture:
    src: systems/sorceries/icons/awakening/lantern-flame.svg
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
  - _id: TansyCrakeItem01
    name: The Neonate
    type: awakeningBond
    img: systems/sorceries/tarot/major-0.svg
    system:
      card: major-0
      description: <p>I saw what they did. I haven't told, and I am coming too.</p>
  - _id: TansyCrakeItem02
    name: A smuggler's lantern
    type: awakeningItem
    img: systems/sorceries/tarot/swords-11.svg
    system:
      card: swords-11
      description: <p>One blink for the watch, two for run.</p>
      modifier: 2
      attribute: resourcefulness
  - _id: TansyCrakeGear01
    from: Compendium.sorceries.awakening-items.Item.awgSmokedEel0000
  - _id: TansyCrakeGear02
    from: Compendium.sorceries.awakening-items.Item.awgTailorChalk00
