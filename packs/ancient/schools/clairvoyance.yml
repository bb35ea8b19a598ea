_id: scClairvoyance00
name: Clairvoyance
type: ancientSchool
img: systems/sorceries/icons/ancient/crystal-ball.svg
system:
  description: >-
    <p>Everything that has happened is still happening, if you know where to stand.</p> <p>It only watches. The future
    blurs beyond a quarter of an hour, and a second look shows nothing new unless you buy a higher aspect. A target
    out of sight needs a mystic link.</p>
  resist: magical
  link: true
  rows:
    - { aspect: Clarity, level: 1, text: "A hunch, or a direction" }
    - { aspect: Clarity, level: 2, text: Blurred and silent }
    - { aspect: Clarity, level: 3, text: Sight and sound }
    - { aspect: Clarity, level: 4, text: "Every sense, and you can move about" }
    - { aspect: Clarity, level: 5, text: Through darkness and disguise }
    - { aspect: Clarity, level: 6, text: "The magic at work, and whose it is" }
    - { aspect: Past, level: 0, text: Now }
    - { aspect: Past, level: 1, text: An hour ago }
    - { aspect: Past, level: 2, text: A day }
    - { aspect: Past, level: 3, text: A month }
    - { aspect: Past, level: 4, text: A year }
    - { aspect: Past, level: 5, text: A century }
    - { aspect: Past, level: 6, text: Before there were people }
    - { aspect: Future, level: 0, text: Now }
    - { aspect: Future, level: 1, text: A heartbeat }
    - { aspect: Future, level: 2, text: Ten seconds }
    - { aspect: Future, level: 3, text: A minute }
    - { aspect: Future, level: 4, text: Five minutes }
    - { aspect: Future, level: 5, text: Ten minutes }
    - { aspect: Future, level: 6, text: Fifteen minutes }
    - { aspect: Reach, level: 0, text: In sight }
    - { aspect: Reach, level: 1, text: The next street }
    - { aspect: Reach, level: 2, text: Across a city }
    - { aspect: Reach, level: 3, text: Across a country }
    - { aspect: Reach, level: 4, text: Anywhere in the world }
    - { aspect: Reach, level: 5, text: The near shore of another realm }
    - { aspect: Reach, level: 6, text: Any realm that you can name }
    - { aspect: Duration, level: 0, text: A glimpse }
    - { aspect: Duration, level: 1, text: Ten minutes, effect: minutes, amount: 10 }
    - { aspect: Duration, level: 2, text: A scene, effect: hours, amount: 1 }
    - { aspect: Duration, level: 3, text: A day, effect: days, amount: 1 }
    - { aspect: Duration, level: 4, text: A week, effect: days, amount: 7 }
    - { aspect: Duration, level: 5, text: A month, effect: days, amount: 30 }
    - { aspect: Duration, level: 6, text: "Indefinite, for 1 committed Willpower", effect: indefinite }
