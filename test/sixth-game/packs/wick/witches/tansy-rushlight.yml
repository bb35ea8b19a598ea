_id: tansyRushlight00
name: Tansy Rushlight
type: wickWitch
img: systems/sorceries/icons/wick/candle-light.svg
system:
  looks: Singed eyebrows, and drips down both sleeves.
prototypeToken:
  name: Tansy Rushlight
  texture: { src: systems/sorceries/icons/wick/candle-light.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: wax }
items:
  - _id: gransThimble0000
    name: Gran's Thimble
    type: wickCharm
    img: systems/sorceries/icons/wick/gem-pendant.svg
    system:
      strength: 13
      description: <p>It is still warm, and she has been gone nine years.</p>
