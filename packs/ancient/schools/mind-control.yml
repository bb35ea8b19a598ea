_id: scMindControl000
name: Mind Control
type: ancientSchool
img: systems/sorceries/icons/ancient/puppet.svg
system:
  description: >-
    <p>They will remember it as their own idea.</p> <p>Anyone who is awake resists at once, and again if driven against
    what they love or toward their own death. Willpower 9 or 10 tries again each day; Willpower 1 or 2 gets a single
    roll. Those with such powers of their own can usually shrug it off.</p>
  resist: anyone
  daily: true
  rows:
    - { aspect: Hold, level: 1, text: A passing mood }
    - { aspect: Hold, level: 2, text: A suggestion that sounds fair }
    - { aspect: Hold, level: 3, text: An order that they dislike }
    - { aspect: Hold, level: 4, text: A memory cut out or sewn in }
    - { aspect: Hold, level: 5, text: Obedience in everything }
    - { aspect: Hold, level: 6, text: A new person behind the same face }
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
