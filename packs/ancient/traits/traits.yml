- _id: atMoney000000000
  name: "Money"
  type: ancientTrait
  img: systems/sorceries/icons/ancient/money-stack.svg
  system:
    description: >-
      <p>At one dot the rent is paid. At three you can buy a reagent at auction, and at five the auction house.</p>
    kind: background
    rating: 1
- _id: atPeople00000000
  name: "People Who Owe You"
  type: ancientTrait
  img: systems/sorceries/icons/ancient/shaking-hands.svg
  system:
    description: >-
      <p>For each dot, name someone who picks up at four in the morning: a coroner, a night porter, a minor god of bus shelters.</p>
    kind: background
    rating: 1
- _id: atTeacher0000000
  name: "Old Teacher"
  type: ancientTrait
  img: systems/sorceries/icons/ancient/teacher.svg
  system:
    description: >-
      <p>Knows more than you, and charges in errands. From three dots, they count as a master who assists a Working.</p>
    kind: background
    rating: 1
- _id: atRoom0000000000
  name: "A Room with a Drain"
  type: ancientTrait
  img: systems/sorceries/icons/ancient/book-pile.svg
  system:
    description: >-
      <p>Somewhere that nobody asks about the smell. It is a basic workshop at one dot, a master's at three, and a supernatural one at five.</p>
    kind: background
    rating: 1
- _id: atTeeth000000000
  name: "Gritted Teeth"
  type: ancientTrait
  img: systems/sorceries/icons/ancient/cracked-mask.svg
  system:
    description: >-
      <p>You have finished things with broken hands before. For a point of Willpower, take a die back on every roll for three turns.</p>
    kind: merit
    rating: 3
    willpower: 1
    carries:
      - {
          "name": "Gritted teeth",
          "trigger": "user",
          "unit": "turns",
          "changes": [{ "path": "system.modifiers.dice", "by": 1 }],
          "amount": "3",
        }
- _id: atDoor0000000000
  name: "First Through the Door"
  type: ancientTrait
  img: systems/sorceries/icons/ancient/hourglass.svg
  system:
    description: >-
      <p>You were moving before the glass hit the floor. Add 2 to your initiative.</p>
    kind: merit
    rating: 2
    carries:
      - {
          "name": "First through the door",
          "trigger": "worn",
          "unit": "open",
          "changes": [{ "path": "system.modifiers.initiative", "by": 2 }],
        }
- _id: atStare000000000
  name: "The Look"
  type: ancientTrait
  img: systems/sorceries/icons/ancient/burning-eye.svg
  system:
    description: >-
      <p>Let one person see what is behind your eyes. Unless their will holds, everything is harder for them this scene.</p>
    kind: merit
    rating: 3
    motes: 1
    carries:
      - {
          "name": "Has seen too much",
          "trigger": "targets",
          "unit": "scene",
          "changes": [{ "path": "system.modifiers.difficulty", "by": 1 }],
          "avoidedBy": "willpower",
        }
- _id: atCats0000000000
  name: "Cats Know"
  type: ancientTrait
  img: systems/sorceries/icons/ancient/cat.svg
  system:
    description: >-
      <p>Every cat in the street turns to watch you shape. Anyone who knows the sign can find you by it.</p>
    kind: flaw
    rating: 1
