_id: awfSillitoe00000
name: Advocate Sillitoe
type: awakeningNpc
img: systems/sorceries/icons/awakening/scroll-quill.svg
system:
  role: Counsel to the Debtors' Court
  knowledge: 5
  health: { value: 3, max: 3 }
  card: swords-7
  expertise: Wreck, salvage and strays. He can make any three laws into a cage.
  temperament: Delighted with you, and with everything that you let slip.
  wants: "A precedent with his name on it: that a Neonate is flotsam."
  fights: Interrogates. If struck, he falls beautifully and asks who saw it.
  quits: The moment that he might lose in public. He will settle in a corridor for almost anything.
  hiding: He has billed both the Reeve and the Prior for this case.
  looks: A wig like a cauliflower, and a bag of sugared almonds that he offers to witnesses.
prototypeToken:
  name: Advocate Sillitoe
  texture: { src: systems/sorceries/icons/awakening/scroll-quill.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfSillitoeItem1
    from: Compendium.sorceries.awakening-items.Item.itDeadMansAlmana
