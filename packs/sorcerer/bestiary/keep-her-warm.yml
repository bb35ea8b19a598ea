_id: sorcKeepHerWarm0
name: Keep Her Warm
type: sorcererDemon
img: systems/sorceries/icons/sorcerer/wool.svg
system:
  stamina: 5
  will: 6
  lore: 4
  power: 6
  type: object
  telltale: Breath shows in any room where it hangs
  desire: Pleasure
  need: To be buttoned round someone who is shivering
  looks: A man's grey overcoat, darned at one cuff, and warm as if just taken off.
  trueName: There Now, Berry
  named: 2
  wants: To get back to Beryl Ackroyd. Anyone who wears it is a way of getting there.
  fights: It draws the heat out of whoever is nearest, the smallest first, and wraps its sleeves round anyone who
    tries to take it off.
  quits: When it is shown that Beryl is warm without it, or she tells it that she is too hot.
  notes: <p>The last wish of Colm Ackroyd, who did all the feeling of the cold for both of them. It has no idea that
    the warmth comes from anywhere. Nobody has Bound it, so only Gorringe's chalk keeps it from fading.</p>
prototypeToken:
  name: Keep Her Warm
  texture:
    src: systems/sorceries/icons/sorcerer/wool.svg
  actorLink: true
  disposition: -1
  bar1:
    attribute: null
  bar2:
    attribute: null
  displayName: 20
  displayBars: 20
items:
  - _id: hasarmor00000000
    from: Compendium.sorceries.sorcerer-abilities.Item.armor00000000000
    system:
      conferred: true
  - _id: hasvitality00000
    from: Compendium.sorceries.sorcerer-abilities.Item.vitality00000000
    name: "Vitality: a good night's sleep"
    system:
      description: <p>The wearer wakes mended. Someone in the next room doesn't wake so easily.</p>
      conferred: true
  - _id: hasspecialDamage
    from: Compendium.sorceries.sorcerer-abilities.Item.specialDamage000
    name: "Special Damage: the draught"
    system:
      description: <p>Fingers go white, then the thinking slows. It is almost comfortable.</p>
      damage: Special, non-lethal
      against: cold
  - _id: hashold000000000
    from: Compendium.sorceries.sorcerer-abilities.Item.hold000000000000
    name: "Hold: sleeves"
    system:
      description: <p>It does up its own buttons.</p>
