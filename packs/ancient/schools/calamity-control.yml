_id: scCalamityContro
name: Calamity Control
type: ancientSchool
img: systems/sorceries/icons/ancient/tornado.svg
system:
  description: >-
    <p>Floods, quakes and storms have reins, and you have found them.</p> <p>Raise a disaster, steer one or talk it
    down. What it breaks stays broken when the spell ends.</p>
  rows:
    - { aspect: Severity, level: 1, text: A squall or a tremor }
    - { aspect: Severity, level: 2, text: A gale; water over the kerb }
    - { aspect: Severity, level: 3, text: Roofs lift and walls crack }
    - { aspect: Severity, level: 4, text: "A tornado, a wildfire, an avalanche" }
    - { aspect: Severity, level: 5, text: A hurricane or a great quake }
    - { aspect: Severity, level: 6, text: "A new volcano, or a falling star" }
    - { aspect: Control, level: 0, text: It goes where it likes }
    - { aspect: Control, level: 1, text: Choose where it starts }
    - { aspect: Control, level: 2, text: Choose its heading }
    - { aspect: Control, level: 3, text: Stop it at a word }
    - { aspect: Control, level: 4, text: Keep a calm eye around your friends }
    - { aspect: Control, level: 5, text: Spare one house and take the next }
    - { aspect: Control, level: 6, text: Thread it through a keyhole }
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
