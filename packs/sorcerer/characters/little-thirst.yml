_id: LittleThirst0000
name: Little Thirst
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/leeching-worm.svg
system:
  stamina: 3
  will: 4
  lore: 3
  power: 4
  type: parasite
  master: Actor.RuthCalloway0000
  binding: -1
  contacts:
    - Actor.RuthCalloway0000
  telltale: A second pulse, in the wrong place
  desire: Knowledge
  need: To taste someone's last breath
  looks: A ripple under the skin of the wrist.
  wants: Ruth at as many deathbeds as possible. It calls this teamwork.
  fights: Through Ruth's hands, going for whoever is weakest.
  quits: When somebody nearby starts dying. It has to watch.
  notes: <p>When crossed, it stops telling her who is about to go, and lets her find out.</p>
prototypeToken:
  name: Little Thirst
  texture:
    src: systems/sorceries/icons/sorcerer/leeching-worm.svg
  actorLink: true
  disposition: 1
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
  - _id: hasperception000
    from: Compendium.sorceries.sorcerer-abilities.Item.perception000000
    name: "Perception: who is dying"
    system:
      conferred: true
  - _id: hasboost00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.boost00000000000
    system:
      conferred: true
