- _id: spEveryCandleBow
  name: Every Candle Bows
  type: awakeningSpell
  img: systems/sorceries/tarot/wands-1.svg
  folder: folderSpells0000
  system:
    card: wands-1
    first: Each flame in the street leapt its wick and flew to your hand.
    lesser: One small flame comes when called, or goes out.
- _id: spBorrowedVoice0
  name: Borrowed Voice
  type: awakeningSpell
  img: systems/sorceries/tarot/cups-11.svg
  folder: folderSpells0000
  system:
    card: cups-11
    first: The fountain spoke, in the voice that each listener missed most.
    lesser: A few words sound from a cup or a puddle, in a voice that you know well.
- _id: spOwlsHour000000
  name: Owl's Hour
  type: awakeningSpell
  img: systems/sorceries/tarot/swords-9.svg
  folder: folderSpells0000
  system:
    card: swords-9
    first: Night turned to silver noon, and you heard every heart in the house.
    lesser: You see a few paces in the dark, for as long as you can bear the noise of it.
    personal: true
- _id: spSecondWind0000
  name: Second Wind
  type: awakeningSpell
  img: systems/sorceries/tarot/swords-4.svg
  folder: folderSpells0000
  system:
    card: swords-4
    first: You slept a whole night between two breaths, and woke mended.
    lesser: A long breath gives back 1 Nerve.
    heal: 1
- _id: spTheWallRemembe
  name: The Wall Remembers
  type: awakeningSpell
  img: systems/sorceries/tarot/major-16.svg
  folder: folderSpells0000
  system:
    card: major-16
    first: The tower recalled being a hillside, and lay down.
    lesser: One stone, lock or lintel bursts. Whoever is beside it takes 1 damage.
    major: true
    damage: 1
- _id: spStillWater0000
  name: Still Water
  type: awakeningSpell
  img: systems/sorceries/tarot/major-14.svg
  folder: folderSpells0000
  system:
    card: major-14
    first: A riot sat down on the cobbles and could not think why it had come.
    lesser: One angry person is calm for an hour, and remembers being made so.
    major: true
- _id: spStarInACup0000
  name: Star in a Cup
  type: awakeningSpell
  img: systems/sorceries/tarot/major-17.svg
  folder: folderSpells0000
  system:
    card: major-17
    first: The well filled with light, and the whole fever ward walked home.
    lesser: A mouthful of water mends 1 Health or Nerve.
    major: true
    heal: 1
- _id: spWinterInMarrow
  name: Winter in the Marrow
  type: awakeningSpell
  img: systems/sorceries/tarot/major-13.svg
  folder: folderSpells0000
  system:
    card: major-13
    first: The millrace froze in mid-leap, and so did the miller's hands.
    lesser: One person's bones ache with January. They take 1 damage.
    major: true
    damage: 2
- _id: spKneel000000000
  name: Kneel
  type: awakeningSpell
  img: systems/sorceries/tarot/major-4.svg
  folder: folderSpells0000
  system:
    card: major-4
    first: The whole market went down on the cobbles, horses and all.
    lesser: One person's knees remember a king, until they think better of it.
    major: true
    carries:
      - name: Kneeling
        img: systems/sorceries/icons/core/spiral-bloom.svg
        trigger: failedSave
        unit: scene
        cannotAct: true
        endsOnHarm: true
        save: audacity9
