_id: TheWidow00000000
name: The Widow
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/violin.svg
system:
  stamina: 3
  will: 5
  lore: 4
  power: 5
  type: object
  master: Actor.FelixOduya000000
  binding: -2
  contacts:
    - Actor.FelixOduya000000
  telltale: Stays in tune through anything
  desire: Competition
  need: To make a listener weep
  looks: A black violin, older than its label.
  wants: Felix to be the best alive, by subtraction if need be.
  fights: It picks out the rival, and plays to them alone.
  quits: When the audience leaves, or a string is threatened.
  notes: <p>When crossed, it plays exactly as well as he does.</p>
prototypeToken:
  name: The Widow
  texture:
    src: systems/sorceries/icons/sorcerer/violin.svg
  actorLink: true
  disposition: 1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hasarmor00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.armor00000000000
    system:
      conferred: true
  - _id: hasconfuse000000
    from: Compendium.sorceries.sorcerer-abilities.Item.confuse000000000
    system:
      conferred: true
  - _id: hastaint00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.taint00000000000
    system:
      conferred: true
  - _id: haslink000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.link000000000000
