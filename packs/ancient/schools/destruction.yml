_id: scDestruction000
name: Destruction
type: ancientSchool
img: systems/sorceries/icons/ancient/fire-ray.svg
system:
  description: >-
    <p>Green fire, black frost, a noise with edges: name it, and it hurts.</p> <p>It never misses, but it can be soaked.
    The health levels that it rolls are capped at Essence + Ability + 1.</p>
  rows:
    - { aspect: Damage, level: 1, text: "2 dice, lethal", effect: damage, amount: 2 }
    - { aspect: Damage, level: 2, text: "4 dice, lethal", effect: damage, amount: 4 }
    - { aspect: Damage, level: 3, text: "6 dice, lethal", effect: damage, amount: 6 }
    - { aspect: Damage, level: 4, text: "8 dice, lethal", effect: damage, amount: 8 }
    - { aspect: Damage, level: 5, text: "10 dice, lethal", effect: damage, amount: 10 }
    - { aspect: Damage, level: 6, text: "12 dice, lethal", effect: damage, amount: 12 }
    - { aspect: Range, level: 0, text: Touch }
    - { aspect: Range, level: 1, text: Across a room }
    - { aspect: Range, level: 2, text: Down the street }
    - { aspect: Range, level: 3, text: As far as you can see }
    - { aspect: Range, level: 4, text: Across a city }
    - { aspect: Range, level: 5, text: Across a country }
    - { aspect: Range, level: 6, text: Anywhere in the world }
    - { aspect: Targets, level: 0, text: One }
    - { aspect: Targets, level: 1, text: "One, picked out of a crowd or a clinch", effect: targets, amount: 1 }
    - { aspect: Targets, level: 2, text: Two, effect: targets, amount: 2 }
    - { aspect: Targets, level: 3, text: Three, effect: targets, amount: 3 }
    - { aspect: Targets, level: 4, text: Four, effect: targets, amount: 4 }
    - { aspect: Targets, level: 5, text: Five, effect: targets, amount: 5 }
    - { aspect: Targets, level: 6, text: Six, effect: targets, amount: 6 }
    - { aspect: Area, level: 0, text: A single spot }
    - { aspect: Area, level: 1, text: A doorway }
    - { aspect: Area, level: 2, text: A room }
    - { aspect: Area, level: 3, text: A house }
    - { aspect: Area, level: 4, text: A street }
    - { aspect: Area, level: 5, text: A city block }
    - { aspect: Area, level: 6, text: A district }
    - { aspect: Aggravated, level: 2, text: The damage is aggravated, effect: aggravated }
    - { aspect: Engulf, level: 2, text: "Buries them, if there is earth, water or the like to hand", effect: engulf }
    - { aspect: Decay, level: 1, text: Their gear rots away within three turns, effect: decay }
    - { aspect: Flash, level: 1, text: "Blinds all close by, a turn for each level dealt", effect: blind }
    - { aspect: Ice, level: 1, text: Athletics each turn to stay upright, effect: freeze }
    - { aspect: Smoke, level: 1, text: One lethal level for each turn in the cloud, effect: smoke }
