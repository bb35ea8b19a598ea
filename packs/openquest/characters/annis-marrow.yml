_id: annis00000000000
name: Annis Marrow
type: openquestCharacter
img: systems/sorceries/icons/openquest/witch-face.svg
system:
  characteristics: { str: 9, con: 12, dex: 11, siz: 10, int: 16, pow: 17, cha: 11 }
  hp: { value: 11 }
  mp: { value: 17, bonus: 0 }
  skills: { sorcery: 50, resilience: 30, persistence: 20, lore: 30, deception: 30, perception: 20, closeCombat: 20 }
  purse: 150
  namedSkills: [{ kind: craft, name: Candles, points: 30 }]
  concept: Chandler of Tallow Stairs
  looks: Singed eyebrows, a leather apron, and wax under every nail.
  mood: Impatient, and pleased with herself
  initiative: sorcery
  notes: >-
    <p><strong>Wants:</strong> To be feared by the right people, and to go on being paid by the rest.</p> <p><strong>Owes:</strong>
    Her first spell to Doctor Compline, who has lately begun to mention it.</p> <p><strong>Tie:</strong> Brannoch
    saw her burn a bailiff's hat off, and has never said a word.</p>
prototypeToken:
  name: Annis Marrow
  texture: { src: systems/sorceries/icons/openquest/witch-face.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: item000000000001
    from: Compendium.sorceries.openquest-spells.Item.blast00000000000
    name: The Snuffer
    system:
      look: She pinches the air, and white flame runs down a wick that isn't there.
      favourites:
        - name: Snap
          build: { time: 5, duration: 5, targets: "1", damage: "", method: normal, extra: 0, against: mundane }
        - name: Bonfire
          build: { time: 15, duration: 5, targets: "1", damage: 3d6, method: normal, extra: 0, against: mundane }
  - _id: item000000000002
    from: Compendium.sorceries.openquest-spells.Item.protect000000000
    name: Second Skin
    system:
      look: Warm wax sheets over the body, and cracks where it is struck.
      favourites:
        - name: For the night
          build: { time: 60, duration: 43200, targets: "1", damage: "", method: normal, extra: 0, against: mundane }
  - _id: item000000000003
    from: Compendium.sorceries.openquest-spells.Item.shape00000000000
    name: Wickwork
    system: { look: Every flame in the room leans towards her to listen., element: fire }
  - { _id: item000000000004, from: Compendium.sorceries.openquest-gear.Item.staff00000000000 }
  - { _id: item000000000005, from: Compendium.sorceries.openquest-gear.Item.dagger0000000000 }
  - { _id: item000000000006, from: Compendium.sorceries.openquest-gear.Item.lantern000000000 }
  - { _id: item000000000020, from: Compendium.sorceries.openquest-gear.Item.oqTorches0000000 }
