_id: oqUvedale0000000
name: Prebendary Uvedale
type: openquestNpc
img: systems/sorceries/icons/openquest/monk-face.svg
system:
  characteristics: { str: 9, con: 16, dex: 8, siz: 17, int: 15, pow: 15, cha: 10 }
  hp: { value: 17 }
  mp: { value: 15, bonus: 0 }
  skills: { sorcery: 50, dodge: 2, persistence: 20, resilience: 34, closeCombat: 18, ownReligion: 55 }
  concept: Annuitant, and a martyr to his health
  looks: A vast pink clergyman in three mufflers, who has brought his own spoon.
  mood: Terrified of draughts
  initiative: sorcery
  purse: 300
  wants: To outlive the rest by never taking a risk. He hasn't been out in the rain for ninety years.
  fights: >-
    Protect on himself (5 MP), then Affliction on up to three who are coming closer (5 MP), from behind the furniture.
  quits: At the loss of one Hit Point. He tells all that he knows to anyone with a bandage.
prototypeToken:
  name: Prebendary Uvedale
  texture: { src: systems/sorceries/icons/openquest/monk-face.svg }
  actorLink: true
  disposition: 0
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    from: Compendium.sorceries.openquest-spells.Item.protect000000000
    name: Flannel
    system:
      look: The air round him goes warm and smells of camphor.
      favourites:
        - name: Wrap up
          build: { time: 5, duration: 60, targets: "1", damage: "", method: normal, extra: 0, against: mundane }
  - _id: item000000000002
    from: Compendium.sorceries.openquest-spells.Item.affliction000000
    name: Something Going Round
    system:
      look: He coughs once, politely, and you catch it.
      favourites:
        - name: The front pew
          build: { time: 5, duration: 5, targets: "1d3", damage: "", method: normal, extra: 0, against: mundane }
  - _id: item000000000003
    from: Compendium.sorceries.openquest-spells.Item.live000000000000
    name: Early Nights
    system: { look: His pulse slows to one beat for each verse. }
  - { _id: item000000000004, from: Compendium.sorceries.openquest-gear.Item.staff00000000000 }
