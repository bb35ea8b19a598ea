_id: scLuck0000000000
name: Luck
type: ancientSchool
img: systems/sorceries/icons/ancient/coinflip.svg
system:
  description: >-
    <p>Put a thumb on the scales, for someone or against them.</p> <p>Its dice are on all their rolls for the
    Duration or, with none, for one turn. A target out of sight always needs a mystic link.</p>
  resist: magical
  link: true
  rows:
    - { aspect: Fortune, level: 1, text: "Small things: keys, buses, rain" }
    - { aspect: Fortune, level: 2, text: One die on their rolls, effect: luck, amount: 1 }
    - { aspect: Fortune, level: 3, text: Two dice on their rolls, effect: luck, amount: 2 }
    - { aspect: Fortune, level: 4, text: "A job or a lover, won or lost", effect: luck, amount: 2 }
    - { aspect: Fortune, level: 5, text: "Three dice, and one absurd coincidence", effect: luck, amount: 3 }
    - { aspect: Fortune, level: 6, text: "A fortune made, or a house brought down", effect: luck, amount: 3 }
    - { aspect: Terms, level: 0, text: Whatever chance offers }
    - { aspect: Terms, level: 1, text: One part of their life }
    - { aspect: Terms, level: 2, text: Only at a time or place }
    - { aspect: Terms, level: 3, text: Until they do what you name }
    - { aspect: Terms, level: 4, text: Whenever they break their word }
    - { aspect: Terms, level: 5, text: Passes to whoever helps them }
    - { aspect: Terms, level: 6, text: Runs in the family }
    - { aspect: Reach, level: 0, text: In sight }
    - { aspect: Reach, level: 1, text: The next street }
    - { aspect: Reach, level: 2, text: Across a city }
    - { aspect: Reach, level: 3, text: Across a country }
    - { aspect: Reach, level: 4, text: Anywhere in the world }
    - { aspect: Reach, level: 5, text: The near shore of another realm }
    - { aspect: Reach, level: 6, text: Any realm that you can name }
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
