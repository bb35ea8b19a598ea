_id: sorcGoingGoing00
name: Going Going
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/hand-of-god.svg
system:
  stamina: 3
  will: 5
  lore: 4
  power: 5
  type: object
  master: Actor.sorcMalcolmGorri
  binding: -1
  telltale: It falls a moment before the sound
  desire: Competition
  need: To see someone pay more than they can bear
  looks: A boxwood gavel with no handle, worn to the shape of a palm.
  trueName: Let Them Fight Over It
  named: 1
  wants: Two people who love each other, bidding against each other.
  fights: "Through Gorringe: one knock to stop a hand, and another to stop the feet. It will stop his too, if that
    makes a better contest."
  quits: When a bidder stands aside, out of kindness. It can't be lifted for an hour afterwards.
  notes: <p>The last wish of a rich woman with three attentive nephews.</p>
  contacts:
    - Actor.sorcMalcolmGorri
prototypeToken:
  name: Going Going
  texture:
    src: systems/sorceries/icons/sorcerer/hand-of-god.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hasarmor00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.armor00000000000
  - _id: hashold000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hold000000000000
    name: "Hold: the knock"
    system:
      description: <p>Whatever you were doing when it fell is your final offer.</p>
      conferred: true
  - _id: hasranged0000000
    from: Compendium.sorceries.sorcerer-abilities.Item.ranged0000000000
    name: "Ranged: the knock"
    system:
      description: <p>The knock reaches anyone who can hear it.</p>
  - _id: hasperception000
    from: Compendium.sorceries.sorcerer-abilities.Item.perception000000
    name: "Perception: what you'd give"
    system:
      description: <p>It knows the most that someone would part with, and for what.</p>
      conferred: true
