_id: awfZenobie000000
name: The Marvellous Zenobie
type: awakeningNpc
img: systems/sorceries/icons/awakening/card-joker.svg
system:
  role: Worker of wonders, twice nightly
  knowledge: 3
  health: { value: 2, max: 2 }
  card: major-1r
  expertise: Threads, mirrors, and what a crowd wants to have seen.
  temperament: Radiant before any audience, including a jailer.
  wants: To be famous enough that her mother hears of it.
  fights: Ash in the eyes, a bang, and an exit through the wrong door.
  quits: When she understands what the extinguisher takes from someone who has no magic.
  hiding: She saw the Neonate do the real thing, and has not enjoyed a trick since.
  looks: Nineteen, in a curtain sewn with tin stars.
prototypeToken:
  name: The Marvellous Zenobie
  texture: { src: systems/sorceries/icons/awakening/card-joker.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfZenobie0Item1
    from: Compendium.sorceries.awakening-items.Item.itPocketfulOfAsh
