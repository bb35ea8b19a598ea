_id: npCanonMerrow000
name: Canon Merrow
type: awakeningNpc
img: systems/sorceries/icons/awakening/pope-crown.svg
system:
  role: Shepherd of Low Vesper
  knowledge: 5
  health:
    value: 3
    max: 3
  card: major-5r
  expertise: Scripture, parish accounts and everyone's sins. Nothing about boats.
  temperament: Warm, tired and always touching your arm.
  wants: To raise the drowned bell and melt it before anyone assays it.
  fights: Never strikes. He steps in front of someone, and calls on the parish to look.
  quits: As soon as the orphanage is named in front of witnesses.
  hiding: He sold the bell's tin to roof the orphanage. The orphans lived.
  looks: A big man grown thin, in a cassock that is always damp at the hem.
flags:
  sorceries:
    introduce: true
prototypeToken:
  name: Canon Merrow
  texture:
    src: systems/sorceries/icons/awakening/pope-crown.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
