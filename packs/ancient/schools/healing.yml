_id: scHealing0000000
name: Healing
type: ancientSchool
img: systems/sorceries/icons/ancient/healing.svg
system:
  description: >-
    <p>The body already knows how. You only make it hurry.</p> <p>It cannot make flesh do what flesh never could.
    Dragging someone back from the very edge has a price, which the GM names.</p>
  rows:
    - { aspect: Wounds, level: 1, text: One health level, effect: heal, amount: 1 }
    - { aspect: Wounds, level: 2, text: Two health levels, effect: heal, amount: 2 }
    - { aspect: Wounds, level: 3, text: Three health levels, effect: heal, amount: 3 }
    - { aspect: Wounds, level: 4, text: Four health levels, effect: heal, amount: 4 }
    - { aspect: Wounds, level: 5, text: Five health levels, effect: heal, amount: 5 }
    - { aspect: Wounds, level: 6, text: Seven health levels, effect: heal, amount: 7 }
    - { aspect: Cure, level: 1, text: A cold or a hangover, effect: cure }
    - { aspect: Cure, level: 2, text: Infection; a broken finger, effect: cure }
    - { aspect: Cure, level: 3, text: Poison; a broken leg, effect: cure }
    - { aspect: Cure, level: 4, text: A failing organ, effect: cure }
    - { aspect: Cure, level: 5, text: A killing disease, effect: cure }
    - { aspect: Cure, level: 6, text: "A heart that stopped this minute, at a price", effect: cure }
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
    - { aspect: Duration, level: 0, text: An instant }
    - { aspect: Duration, level: 1, text: Ten minutes, effect: minutes, amount: 10 }
    - { aspect: Duration, level: 2, text: A scene, effect: hours, amount: 1 }
    - { aspect: Duration, level: 3, text: A day, effect: days, amount: 1 }
    - { aspect: Duration, level: 4, text: A week, effect: days, amount: 7 }
    - { aspect: Duration, level: 5, text: A month, effect: days, amount: 30 }
    - { aspect: Duration, level: 6, text: "Indefinite, for 1 committed Willpower", effect: indefinite }
    - { aspect: Deep mending, level: 2, text: Heals aggravated wounds too, effect: aggravated }
