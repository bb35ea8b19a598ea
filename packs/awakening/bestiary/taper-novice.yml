_id: awfTaper00000000
name: Taper Novice
type: awakeningNpc
img: systems/sorceries/icons/awakening/monk-face.svg
system:
  role: Carries a candle, and watches which way it leans
  knowledge: 1
  health: { value: 1, max: 1 }
  card: wands-11
  expertise: Wicks, draughts, and the first third of the catechism.
  temperament: Solemn, and dying to be asked about it.
  wants: To be the one who spots a real one.
  fights: Rings the handbell, points, and hangs on to your leg.
  quits: If the candle goes out, or the monster asks their name.
  hiding: Lately the flame leans towards them, a little, when they are alone.
  looks: Twelve years old, with wax to the wrist and no eyebrows.
prototypeToken:
  name: Taper Novice
  texture: { src: systems/sorceries/icons/awakening/monk-face.svg }
  actorLink: false
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfTaper000Item1
    from: Compendium.sorceries.awakening-items.Item.itCrackedHandbel
