_id: sorcSisterProthe
name: Sister Prothero
type: sorcererSorcerer
img: systems/sorceries/icons/sorcerer/stethoscope.svg
system:
  stamina: 4
  will: 5
  lore: 3
  humanity: 4
  cover: 5
  staminaIs: Twenty-six years of nights
  willIs: Not on my ward
  loreIs: Has talked hundreds out of their last wishes
  coverIs: Night sister
  priceIs: Can't leave anything for the morning
  telltale: Her fob watch says five to four
  kicker: Her wife has asked her, quite gently, what day it is.
  looks: Small, starched and hollow-eyed, with a letter in her apron.
  wants: One more night with Shirin. She wanted the same last night.
  fights: She knows where the sedatives are, and how to put a large man on a bed. She Banishes other people's demons
    on sight.
  quits: When Shirin asks her to, in so many words, with nobody prompting.
  notes: <p>Oonagh Prothero taught the night staff to see that no wish outlives its maker. Not Yet is the only demon
    that she has ever Bound, and she knows just what she is doing to the other beds.</p>
prototypeToken:
  name: Sister Prothero
  texture:
    src: systems/sorceries/icons/sorcerer/stethoscope.svg
  actorLink: true
  disposition: 0
  bar1:
    attribute: health
  bar2:
    attribute: null
  displayName: 30
  displayBars: 40
  sight:
    enabled: true
items:
  - _id: hasgMorphine0000
    from: Compendium.sorceries.sorcerer-gear.Item.gMorphine0000000
  - _id: hasgSalt00000000
    from: Compendium.sorceries.sorcerer-gear.Item.gSalt00000000000
