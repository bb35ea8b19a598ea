_id: scAlteration0000
name: Alteration
type: ancientSchool
img: systems/sorceries/icons/ancient/transform.svg
system:
  description: >-
    <p>Tell a thing that it has always been something else.</p> <p>What you change keeps its shape and behaves as
    its new stuff would. Changed food feeds nobody, and harms nobody later unless you meant it to. Take Potion to
    bottle the spell: its Duration is the shelf life, and whatever is left of that is how long it works.</p>
  resist: magical
  rows:
    - { aspect: Change, level: 1, text: "Colour, texture, a face" }
    - { aspect: Change, level: 2, text: One material for its cousin; claws or gills }
    - { aspect: Change, level: 3, text: Solid to liquid; a beast of your own size }
    - { aspect: Change, level: 4, text: Any plain material; any natural beast }
    - { aspect: Change, level: 5, text: Living to unliving and back; a beast of legend }
    - { aspect: Change, level: 6, text: "Stuff that cannot exist, such as solid moonlight" }
    - { aspect: Bulk, level: 0, text: A handful }
    - { aspect: Bulk, level: 1, text: A suitcase }
    - { aspect: Bulk, level: 2, text: A person }
    - { aspect: Bulk, level: 3, text: A car }
    - { aspect: Bulk, level: 4, text: A lorry }
    - { aspect: Bulk, level: 5, text: A house }
    - { aspect: Bulk, level: 6, text: A tower block }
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
    - { aspect: Potion, level: 1, text: "Bottled, to be used later", effect: potion }
    - { aspect: Restorative, level: 3, text: Also heals two health levels, effect: heal, amount: 2 }
