_id: scAstralProjecti
name: Astral Projection
type: ancientSchool
img: systems/sorceries/icons/ancient/psychic-waves.svg
system:
  description: >-
    <p>Leave your skull by the back door and knock on someone else's.</p> <p>The mundane cannot shut you out. To find
    a mind that you cannot see, you need a mystic link to its owner.</p>
  resist: magical
  link: true
  rows:
    - { aspect: Contact, level: 1, text: "A mood, or one word" }
    - { aspect: Contact, level: 2, text: A conversation }
    - { aspect: Contact, level: 3, text: Watch their dreams }
    - { aspect: Contact, level: 4, text: Walk and speak in their dreams }
    - { aspect: Contact, level: 5, text: Borrow their senses }
    - { aspect: Contact, level: 6, text: "Stand beside them, seen and heard by all" }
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
