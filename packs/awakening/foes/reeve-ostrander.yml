_id: npReeveCalloway0
name: Reeve Ostrander
type: awakeningNpc
img: systems/sorceries/icons/awakening/scales.svg
system:
  role: Mistress of the Debtors' Court
  knowledge: 5
  health:
    value: 3
    max: 3
  card: pentacles-4
  expertise: Law, leverage, and what each family would sell last.
  temperament: Exact, dry, and never cruel without a reason.
  wants: To own a Neonate, legally.
  fights: From behind two bailiffs, reading out what each blow will cost you.
  quits: When it stops paying. Her terms are written out already.
  hiding: She holds the receipt for the tin, and has lived on it for seven years.
  looks: Grey gloves, grey eyes, a ring of small keys worn like a rosary.
flags:
  sorceries:
    introduce: true
prototypeToken:
  name: Reeve Ostrander
  texture:
    src: systems/sorceries/icons/awakening/scales.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: ReeveCalloItem01
    from: Compendium.sorceries.awakening-items.Item.itBorrowedSignet
