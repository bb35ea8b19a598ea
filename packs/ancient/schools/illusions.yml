_id: scIllusions00000
name: Illusions
type: ancientSchool
img: systems/sorceries/icons/ancient/double-face-mask.svg
system:
  description: >-
    <p>The world is mostly hearsay. Start a rumour.</p> <p>It touches nobody, so nobody resists it: only countermagic
    helps. Keeping it up is free, and changing it takes an action.</p>
  rows:
    - { aspect: Senses, level: 1, text: One sense }
    - { aspect: Senses, level: 2, text: Two senses }
    - { aspect: Senses, level: 3, text: Three senses }
    - { aspect: Senses, level: 4, text: All five }
    - { aspect: Senses, level: 5, text: Cameras and instruments too }
    - { aspect: Senses, level: 6, text: Supernatural senses too }
    - { aspect: Detail, level: 1, text: A still shape or a steady noise }
    - { aspect: Detail, level: 2, text: A short loop }
    - { aspect: Detail, level: 3, text: Moves naturally }
    - { aspect: Detail, level: 4, text: Passes for a stranger }
    - { aspect: Detail, level: 5, text: Passes for a friend }
    - { aspect: Detail, level: 6, text: "A crowd, each with a life of their own" }
    - { aspect: Area, level: 0, text: A single spot }
    - { aspect: Area, level: 1, text: A doorway }
    - { aspect: Area, level: 2, text: A room }
    - { aspect: Area, level: 3, text: A house }
    - { aspect: Area, level: 4, text: A street }
    - { aspect: Area, level: 5, text: A city block }
    - { aspect: Area, level: 6, text: A district }
    - { aspect: Range, level: 0, text: Touch }
    - { aspect: Range, level: 1, text: Across a room }
    - { aspect: Range, level: 2, text: Down the street }
    - { aspect: Range, level: 3, text: As far as you can see }
    - { aspect: Range, level: 4, text: Across a city }
    - { aspect: Range, level: 5, text: Across a country }
    - { aspect: Range, level: 6, text: Anywhere in the world }
    - { aspect: Duration, level: 0, text: An instant }
    - { aspect: Duration, level: 1, text: Ten minutes, effect: minutes, amount: 10 }
    - { aspect: Duration, level: 2, text: A scene, effect: hours, amount: 1 }
    - { aspect: Duration, level: 3, text: A day, effect: days, amount: 1 }
    - { aspect: Duration, level: 4, text: A week, effect: days, amount: 7 }
    - { aspect: Duration, level: 5, text: A month, effect: days, amount: 30 }
    - { aspect: Duration, level: 6, text: "Indefinite, for 1 committed Willpower", effect: indefinite }
