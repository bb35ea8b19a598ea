_id: vesper0000000000
name: Doctor Compline
type: openquestNpc
img: systems/sorceries/icons/openquest/warlock-hood.svg
system:
  characteristics: { str: 8, con: 14, dex: 10, siz: 11, int: 18, pow: 18, cha: 15 }
  hp: { value: 13 }
  mp: { value: 21, bonus: 3 }
  skills: { sorcery: 62, resilience: 35, persistence: 45, influence: 40, dodge: 15, lore: 55 }
  purse: 1400
  concept: Physician to the sleepless
  looks: A beautiful old man in black velvet. His watch has no hands.
  mood: Serene, over a cold dread of dying
  potent: true
  initiative: sorcery
  wants: To walk the dreams of a whole ward, and find out where the years go.
  fights: The Poker first. Then Ward against the best fighter, and Pain on the next.
  quits: At his last Magic Point. He will spend that, and never more.
  notes: >-
    <p><strong>Age:</strong> A hundred and forty.</p> <p><strong>Beaten:</strong> He abandons his magic, and is
    found among the sleepers, one more poor old man.</p>
prototypeToken:
  name: Doctor Compline
  texture: { src: systems/sorceries/icons/openquest/warlock-hood.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    from: Compendium.sorceries.openquest-spells.Item.pain000000000000
    name: Bedside Manner
    system:
      look: He takes your pulse from across the room, and squeezes.
      favourites:
        - name: At once
          build: { time: 5, duration: 5, targets: "1", damage: "", method: normal, extra: 0, against: mundane }
  - _id: item000000000002
    from: Compendium.sorceries.openquest-spells.Item.ward000000000000
    name: Quarantine
    system:
      look: A chalk line draws itself between you.
      favourites:
        - name: At once
          build: { time: 5, duration: 60, targets: "1", damage: "", method: normal, extra: 0, against: mundane }
  - _id: item000000000003
    from: Compendium.sorceries.openquest-spells.Item.project000000000
    name: House Calls
    system: { look: His reflection puts on its hat and leaves. }
  - _id: item000000000004
    from: Compendium.sorceries.openquest-spells.Item.live000000000000
    name: The Regimen
    system: { look: His breath goes in and is a long time coming out. }
  - { _id: item000000000005, from: Compendium.sorceries.openquest-talismans.Item.poker00000000000 }
  - { _id: item000000000006, from: Compendium.sorceries.openquest-gear.Item.staff00000000000 }
