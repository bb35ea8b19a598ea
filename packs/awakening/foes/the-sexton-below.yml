_id: npTheSextonBelow
name: The Sexton Below
type: awakeningNpc
img: systems/sorceries/icons/awakening/drowning.svg
system:
  role: He who rings the drowned bell
  knowledge: 4
  health:
    value: 4
    max: 4
  card: major-12
  expertise: The night of the flood, minute by minute. Nothing since.
  temperament: Courteous, urgent, and seven years late.
  wants: To finish ringing the alarm, and be told that everyone got out.
  fights: Bursts the stones beside anyone who comes between him and the rope.
  quits: When he believes that everyone got out. Wounds don't interest him.
  hiding: He knows that nobody did. If it is said aloud, he will bring the river to look for them.
  looks: A man-shaped quantity of river, with a rope in its hands.
prototypeToken:
  name: The Sexton Below
  texture:
    src: systems/sorceries/icons/awakening/drowning.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: TheSextonBItem01
    from: Compendium.sorceries.awakening-items.Item.spTheWallRemembe
  - _id: TheSextonBItem02
    from: Compendium.sorceries.awakening-items.Item.afTheRiverKnowsY
