_id: sorcLadyVisitor0
name: Lady Visitor
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/teapot.svg
system:
  stamina: 2
  will: 4
  lore: 3
  humanity: 2
  cover: 4
  staminaIs: Sits very still
  willIs: Only wants to help
  loreIs: Has shorthand
  coverIs: Hospice volunteer
  hardened: true
  looks: A lilac tabard, a library trolley, and a small red light in her knitting bag.
  wants: One really good last wish, to bring to the committee.
  fights: She asks, softly, whether there is anything that you wish you had said. There is also the tea.
  quits: At a raised voice. She goes to fetch somebody, and it is Mrs Garland.
  notes: <p>There are nine on the rota. Each began by sitting with someone she loved, and was good at it.</p>
prototypeToken:
  name: Lady Visitor
  texture:
    src: systems/sorceries/icons/sorcerer/teapot.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hastaint00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.taint00000000000
    name: "Taint: a sympathetic ear"
    system:
      description: <p>She listens until your grief sounds, even to you, like material.</p>
      dice: 3
  - _id: hasdaze000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.daze000000000000
    name: "Daze: the tea"
    system:
      description: <p>Two sugars, and something from Room 4's locker.</p>
      dice: 4
  - _id: hasgRecorder0000
    from: Compendium.sorceries.sorcerer-gear.Item.gRecorder0000000
