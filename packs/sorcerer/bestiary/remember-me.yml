_id: sorcRememberMe00
name: Remember Me
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/leeching-worm.svg
system:
  stamina: 2
  will: 4
  lore: 3
  power: 4
  type: parasite
  telltale: Its host's photographs all have the same stranger in them
  desire: Knowledge
  need: A happy memory, to move into
  looks: A name on the tip of your tongue.
  trueName: The Man in Bed Two
  named: 1
  wants: To have been at your wedding, and your fifth birthday, and to have been missed.
  fights: Hardly at all. It makes its attackers recall how fond of it they are, and they lose their place.
  quits: When someone finds out who he really was, and goes to the grave.
  notes: <p>The last wish of a man who had no visitors. It keeps its hosts in splendid health, since it means to be
    remembered for a long time.</p>
prototypeToken:
  name: Remember Me
  texture:
    src: systems/sorceries/icons/sorcerer/leeching-worm.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hasvitality00000
    from: Compendium.sorceries.sorcerer-abilities.Item.vitality00000000
    system:
      conferred: true
  - _id: hasconfuse000000
    from: Compendium.sorceries.sorcerer-abilities.Item.confuse000000000
    name: "Confuse: that day at the seaside"
    system:
      description: <p>He carried you back to the car. How could you have forgotten?</p>
  - _id: hashint000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hint000000000000
    name: "Hint: I was there"
    system:
      description: <p>It has been through a great many people's memories.</p>
      conferred: true
