_id: awfNavvy00000000
name: Company Navvy
type: awakeningNpc
img: systems/sorceries/icons/awakening/spade.svg
system:
  role: Paid by the yard, and not lately
  knowledge: 3
  health: { value: 2, max: 2 }
  card: wands-10
  expertise: Mud, pumps, and the beer of eleven counties.
  temperament: Cheerful by day. Will not be alone on the works after dark.
  wants: Five weeks' wages, due when the pier stands.
  fights: "In pairs: one Grapples, and the other asks the foreman whether it goes in the river."
  quits: When the water starts coming in, or someone else offers the five weeks.
  hiding: He saw who takes the pier down. One of them said good evening.
  looks: Moleskins, a red neckerchief, and clay in every crease.
prototypeToken:
  name: Company Navvy
  texture: { src: systems/sorceries/icons/awakening/spade.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfNavvy000Item1
    name: Long Shovel
    type: awakeningItem
    img: systems/sorceries/icons/awakening/spade.svg
    system:
      description: <p>He fries his bacon on it, and keeps the edge bright.</p>
      damage: 1
