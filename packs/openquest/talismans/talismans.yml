- _id: poker00000000000
  name: The Bishop's Poker
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/wizard-staff.svg
  system:
    description: <p>A black fire iron, always too warm to hold for long.</p>
    kind: blast
    build: { time: 5, damage: 3d6 }
    charge: { value: 8, max: 8 }
    recharge: 4
    powerful: false
    known: false
    story: >-
      The last Bishop of Blip stirred his fire with it while he heard confessions, and put his opinion of each into
      the iron. He was found in his chair, with the chair burnt out from under him.
    drawback: >-
      For an hour after it is used it glows red, and sets light to any sheath, sack or coat. It has to be carried in
      the open hand, through streets full of Prickers.
- _id: thimble000000000
  name: Widow's Thimble
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/sewing-needle.svg
  system:
    description: <p>Pewter, and dented from the inside.</p>
    kind: protect
    build: { time: 5, duration: 3600 }
    charge: { value: 6, max: 6 }
    recharge: 2
    powerful: false
    known: false
    story: >-
      A bargeman's wife made it so that he would come home from the salt wars. He left it on the dresser, not wanting
      to lose something so precious. She wore it for forty years and never pricked a finger.
    drawback: >-
      Each blow that it softens is felt, as a needle under the nail, by whoever is fondest of the one protected. They
      know what it means, and they come looking.
- _id: penny00000000000
  name: Ferryman's Penny
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/two-coins.svg
  system:
    description: <p>Green with age. It is wet whenever you take it out.</p>
    kind: question
    build: {}
    charge: { value: 1, max: 1 }
    recharge: 1
    powerful: false
    known: false
    story: >-
      It has been laid on the tongues of three hundred dead, and picked out again by the same family of layers-out,
      who were never short of a buried jar to dig up.
    drawback: >-
      The dead take it for their fare. When it is taken back they miss the boat, and stand at the foot of the asker's
      bed each night until someone buries them with an honest coin.
- _id: glass00000000000
  name: Jealous Glass
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/mirror-mirror.svg
  system:
    description: <p>A hand mirror that is slow to notice you.</p>
    kind: scry
    build: { duration: 60 }
    charge: { value: 2, max: 2 }
    recharge: 1
    powerful: false
    known: false
    story: >-
      A dyer made it to watch her husband, and watched for eleven years. He never did anything. In the twelfth he
      left, saying that she never looked at him.
    drawback: >-
      It shows the truth, from the worst angle. Friends seem to whisper, and every parcel looks like a bribe. Describe
      all that it shows as a suspicious spouse would.
- _id: bell000000000000
  name: The Curfew Bell
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/ringing-bell.svg
  system:
    description: <p>A brass handbell, its clapper wrapped in a child's stocking.</p>
    kind: sleep
    build: { duration: 43200, targets: 2d6 }
    charge: { value: 7, max: 7 }
    recharge: 7
    powerful: true
    known: false
    story: >-
      The matron of the foundling home gave half her power for one quiet night. It worked so well that she rang it
      every evening, and a generation of orphans grew up without ever seeing the stars.
    drawback: >-
      It doesn't care whose side a hearer is on. Any friend of the ringer who is drowsy and has no wax in their ears
      is counted first among its 2d6 sleepers.
- _id: oqTontineCup0000
  name: The Tontine Cup
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/holy-grail.svg
  system:
    description: >-
      <p>A two-handled loving cup. Twelve names run round the rim, and eight have been scratched out.</p>
    kind: live
    build: { duration: 604800, targets: "1d6" }
    charge: { value: 8, max: 8 }
    recharge: 8
    powerful: true
    known: false
    story: >-
      Twelve young sorcerers drew lots for who should make it, and swore that the last alive would own it. That was a
      hundred and twenty years ago, and they were very fond of one another.
    drawback: >-
      For a minute, a new drinker feels the pulse of everyone else who has drunk from it. Ever after, they feel it
      when one of those stops: they lose their next action, and aren't told whose it was.
- _id: oqSecondGlove000
  name: The Second-Best Glove
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/gloves.svg
  system:
    description: <p>A left-hand glove of grey kid. Laid on a table, it drums its fingers.</p>
    kind: animate
    build: { time: 5, duration: 43200, method: still }
    charge: { value: 9, max: 9 }
    recharge: 3
    powerful: false
    known: false
    story: >-
      Sir Baldry Yaxley made it to sign things while he was at the races. It will move any one small thing, but is
      happiest moving itself, and has a better signature than he had.
    drawback: >-
      It has his habits. Unwatched for a minute, whatever it moves will pinch a servant, pocket a spoon or sign for
      something expensive in the user's name.
- _id: oqSearchersPin00
  name: The Searcher's Pin
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/pin.svg
  system:
    description: <p>A silver hatpin as long as a hand. The point has never been dirty.</p>
    kind: pain
    build: { time: 5, duration: 60, method: still }
    charge: { value: 7, max: 7 }
    recharge: 4
    powerful: false
    known: false
    story: >-
      The Court of Pins holds that a sorcerer, pricked, will fall down screaming for a full minute. With this pin,
      everyone does. It has hanged sixty people, and was made by the first of them in return for a promise of mercy.
    drawback: >-
      A little of each scream stays in the hand. The user's DEX is 3 lower for six hours, and anyone who knows the Pin
      knows that tremor.
    carries:
      - name: Shaking hand
        img: systems/sorceries/icons/openquest/pin.svg
        trigger: user
        changes: [{ path: system.characteristics.dex, by: -3 }]
        unit: hours
        amount: "6"
- _id: oqDrownedWhistle
  name: The Drowned Man's Whistle
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/whistle.svg
  system:
    description: <p>A bosun's call of black tin. It gurgles.</p>
    kind: shape
    element: water
    build: { time: 15, duration: 60 }
    charge: { value: 4, max: 4 }
    recharge: 2
    powerful: false
    known: false
    story: >-
      A lock-keeper made it to save himself the walk to the sluices. Water comes to it like a dog: it will stand, heel
      or lie down, a barge's length at a time. He was found in his bed on the second floor, drowned.
    drawback: >-
      It fills the user's chest with canal: CON is 3 lower for an hour. The water remembers who called, too. For a
      week, puddles creep after them and any boat that they board leaks.
    carries:
      - name: Canal in the lungs
        img: systems/sorceries/icons/openquest/whistle.svg
        trigger: user
        changes: [{ path: system.characteristics.con, by: -3 }]
        unit: hours
        amount: "1"
- _id: oqGodmotherQuill
  name: The Godmother's Feather
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/feather.svg
  system:
    description: "<p>A goose feather in a christening spoon's case, with a card: For when you are sure.</p>"
    kind: direct
    build: { time: 5, duration: 60 }
    charge: { value: 5, max: 5 }
    recharge: 0
    powerful: false
    known: false
    story: >-
      A sorceress of Wick Lane gave one to each of her nineteen godchildren, and not a point of her own with any of
      them. Bound to an arrow, it can't miss. This is the only one that was never used.
    drawback: >-
      It works once. The feather stays in the wound, and the name of whoever loosed it appears along the quill, in an
      old woman's beautiful handwriting.
- _id: oqMatchmakerComb
  name: The Matchmaker's Comb
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/comb.svg
  system:
    description: <p>Tortoiseshell, with one long red hair that can't be picked out of it.</p>
    kind: compel
    build: { time: 600, duration: 86400 }
    charge: { value: 4, max: 4 }
    recharge: 1
    powerful: false
    known: false
    story: >-
      Ten minutes' combing, and the sitter feels whatever you murmur until this time tomorrow. Its maker arranged two
      hundred weddings, all at a day's notice, and retired to another country.
    drawback: >-
      When the day is up, the sitter remembers the combing and every word that was murmured. For the next day they
      feel the exact opposite, about the comber.
- _id: oqCrammersCandle
  name: The Crammer's Candle
  type: openquestTalisman
  img: systems/sorceries/icons/openquest/candle-light.svg
  system:
    description: <p>A finger of green wax that never gets shorter. Its smoke smells of ink and panic.</p>
    kind: focus
    build: { time: 30, duration: 3600 }
    charge: { value: 4, max: 4 }
    recharge: 2
    powerful: false
    known: false
    story: >-
      It has been sold on the steps of the Law Schools every June for ninety years, by someone who has just passed.
      Half the city's judges owe it their wigs, and would pay to see it melted.
    drawback: >-
      The flame stays in the eyes. For twelve hours the user sees little but the task in hand, and their Perception is
      30 lower.
    carries:
      - name: Dazzled by study
        img: systems/sorceries/icons/openquest/candle-light.svg
        trigger: user
        changes: [{ path: system.skills.perception, by: -30 }]
        unit: hours
        amount: "12"
