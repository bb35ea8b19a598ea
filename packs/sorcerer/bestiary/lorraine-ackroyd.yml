_id: sorcLorraineAckr
name: Lorraine Ackroyd
type: sorcererNpc
img: systems/sorceries/icons/sorcerer/hand-bag.svg
system:
  stamina: 2
  will: 4
  lore: 1
  humanity: 5
  cover: 4
  staminaIs: Up twice a night
  willIs: Somebody has to
  coverIs: School cook
  hardened: true
  looks: Car keys in her fist, and a child's mitten in her coat pocket.
  wants: Her father's coat sold to somebody who lives a long way off, and not to be asked why.
  fights: She gets between it and her son, and stays there. Otherwise she tells the whole room what you are.
  quits: When someone else offers to sit with her mother for one night, and turns up.
  notes: <p>Her boy lost two fingers to frostbite in August, asleep in the room next to his grandmother's. She took
    the coat off the old woman herself, a button at a time.</p>
prototypeToken:
  name: Lorraine Ackroyd
  texture:
    src: systems/sorceries/icons/sorcerer/hand-bag.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items: []
