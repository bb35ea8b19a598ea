_id: SamWhitlock00000
name: Sam Whitlock
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/mustache.svg
system:
  stamina: 3
  will: 3
  lore: 0
  humanity: 5
  cover: 3
  staminaIs: Sunday football
  willIs: Decent
  coverIs: Detective sergeant
  looks: Sandwich in one hand, notebook in the other.
  wants: To go on not knowing what is wrong with Dolores's dog.
  fights: Two warnings, by the book, and then he aims low.
  quits: When a bystander might be hurt, or he sees what he can't put in a report.
  notes: <p>When crossed, he writes it all down, and posts a copy to his sister.</p>
prototypeToken:
  name: Sam Whitlock
  texture:
    src: systems/sorceries/icons/sorcerer/mustache.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: haswPocketPistol
    from: Compendium.sorceries.sorcerer-gear.Item.wPocketPistol000
  - _id: hasgCamera000000
    from: Compendium.sorceries.sorcerer-gear.Item.gCamera000000000
