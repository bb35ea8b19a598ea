_id: sorcNotYet000000
name: Not Yet
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/pocket-watch.svg
system:
  stamina: 6
  will: 8
  lore: 6
  power: 8
  type: inconspicuous
  master: Actor.sorcSisterProthe
  binding: -2
  telltale: Drips gather, and hang, and don't fall
  desire: Power
  need: To be begged for five more minutes
  looks: The pause after a breath, when everyone looks up.
  trueName: Just Till the End of the Chapter
  named: 2
  wants: Nothing to finish, anywhere. It has begun with one ward.
  fights: It acts first, and Holds whoever is about to do something final. Then it makes them forget what it was.
  quits: If somebody reads it the rest of the chapter. It goes quiet to listen, and doesn't defend itself.
  notes: <p>The last wish of a boy of eight, at bedtime. It keeps people from dying, and does nothing at all about the
    pain. His book is still on the library trolley, with the corner turned down.</p>
  contacts:
    - Actor.sorcSisterProthe
prototypeToken:
  name: Not Yet
  texture:
    src: systems/sorceries/icons/sorcerer/pocket-watch.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hascloak00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.cloak00000000000
  - _id: hashold000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hold000000000000
    name: "Hold: in a minute"
    system:
      description: <p>You are just about to. You go on being just about to.</p>
  - _id: hasranged0000000
    from: Compendium.sorceries.sorcerer-abilities.Item.ranged0000000000
    name: "Ranged: in a minute"
    system:
      description: <p>Its Hold reaches any bed that it can hear.</p>
  - _id: hasconfuse000000
    from: Compendium.sorceries.sorcerer-abilities.Item.confuse000000000
    name: "Confuse: what did you come in for?"
    system:
      description: <p>You are standing in a doorway with something in your hand.</p>
  - _id: hasfast000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.fast000000000000
  - _id: hasvitality00000
    from: Compendium.sorceries.sorcerer-abilities.Item.vitality00000000
    name: "Vitality: one more night"
    system:
      description: <p>Nothing mends, exactly. It just stops getting worse.</p>
      conferred: true
