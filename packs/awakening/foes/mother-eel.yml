_id: npMotherEel00000
name: Mother Eel
type: awakeningNpc
img: systems/sorceries/icons/awakening/eel.svg
system:
  role: Keeper of the Slack Water inn
  knowledge: 3
  health:
    value: 2
    max: 2
  card: cups-13
  expertise: Gossip, remedies, and every way across the river but the legal one.
  temperament: Feeds first, and bargains while your mouth is full.
  wants: To see forty names cut on a proper stone.
  fights: Ladle first, from the top of the bar, while she shouts for her regulars.
  quits: The moment that a guest of hers might be hurt.
  hiding: She sets a table for the drowned each night, and lately the plates are empty by morning.
  looks: Tiny, pipe-smoking, and standing on a crate behind the bar.
flags:
  sorceries:
    introduce: true
prototypeToken:
  name: Mother Eel
  texture:
    src: systems/sorceries/icons/awakening/eel.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
