_id: awfBearer0000000
name: Drowned Bearer
type: awakeningNpc
img: systems/sorceries/icons/awakening/ghost.svg
system:
  role: One of four who go ahead to clear the road
  knowledge: 2
  health: { value: 2, max: 2 }
  card: swords-6
  expertise: The old road, every stone. Who is expected at supper.
  temperament: Patient as a hired mourner.
  wants: To get the parish across to supper by the way that it has always gone.
  fights: Never strikes. Two Grapple whoever is in the road, and set them down beside it, under nine feet of water.
  quits: The moment that the road is clear, or at cockcrow.
  hiding: They are ashamed about the bridge, which is why they stack it so neatly.
  looks: Sunday black, streaming, with a hat held over what the fish have had.
prototypeToken:
  name: Drowned Bearer
  texture: { src: systems/sorceries/icons/awakening/ghost.svg }
  actorLink: false
  disposition: 0
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfBearer00Item1
    from: Compendium.sorceries.awakening-items.Item.afTheRiverKnowsY
