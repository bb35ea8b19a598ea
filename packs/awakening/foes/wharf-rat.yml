_id: npWharfRat000000
name: Wharf Rat
type: awakeningNpc
img: systems/sorceries/icons/awakening/bandit.svg
system:
  role: Young, cold and in company
  knowledge: 1
  health:
    value: 1
    max: 1
  card: wands-5
  expertise: Alleys, dares, and who carries a purse.
  temperament: Loud in a crowd, and tearful alone.
  wants: To be seen doing something brave.
  fights: Three on one, from behind, each daring the next.
  quits: When the first of them yelps, or anyone is pushed towards the water.
  hiding: He can't swim.
  looks: Bare feet and a stolen hat.
flags:
  sorceries:
    introduce: true
prototypeToken:
  name: Wharf Rat
  texture:
    src: systems/sorceries/icons/awakening/bandit.svg
  actorLink: false
  disposition: -1
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
