_id: Erratum000000000
name: Erratum
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/shadow-follower.svg
system:
  stamina: 2
  will: 4
  lore: 3
  power: 4
  type: inconspicuous
  master: Actor.JonahPell0000000
  binding: 2
  contacts:
    - Actor.JonahPell0000000
  telltale: Nearby print gains a typo
  desire: Mischief
  need: To change one true sentence to a false one
  looks: Something at the edge of the page, when you are tired.
  wants: To be the only one who knows what the original said.
  fights: From the margins, by changing what the enemy was sure of.
  quits: At the smell of burning paper.
  notes: <p>When crossed, it edits Jonah's labels, bills and prescriptions.</p>
prototypeToken:
  name: Erratum
  texture:
    src: systems/sorceries/icons/sorcerer/shadow-follower.svg
  actorLink: true
  disposition: 1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hascloak00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.cloak00000000000
  - _id: hashint000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hint000000000000
  - _id: haswarp000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.warp000000000000
    name: "Warp: paper and ink"
    system:
      conferred: true
