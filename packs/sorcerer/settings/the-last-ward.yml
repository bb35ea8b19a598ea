_id: settingLastWard0
name: The Last Ward
type: sorcererSetting
img: systems/sorceries/icons/sorcerer/evil-book.svg
system:
  description: <p>A city hospice, the week that the dead start being readmitted.</p>
  humanityIs: Being able to sit with someone else's pain without using it.
  zeroIs: You stop minding. The character passes to the GM, and is very good company.
  loreIs: What the dying say when they think that nobody is listening, collected and cross-referenced.
  demonsAre: Last wishes that outlived the people who made them.
  bangs:
    - name: Mr Tenterden takes Ruth's hand and asks her to forgive him, in front of his family.
      used: false
    - name: Mrs Garland offers to buy one of the sorcerers' demons. The demon is listening, and flattered.
      used: false
    - name: Sam Whitlock turns up at the door, off duty, with a photograph and a bottle.
      used: false
    - name: Mister Sunday Hops into Mina, halfway through her recital.
      used: false
    - name: A demon's Need falls due in the one place where meeting it would be unforgivable.
      used: false
    - name: The diary's Sunday entry changes. It now names who does it.
      used: false
  diagram:
    - id: entry0
      name: Mister Sunday
      kind: person
      uuid: ""
      x: 50
      y: 48
    - id: entry1
      name: Mrs Garland
      kind: person
      uuid: ""
      x: 20
      y: 18
    - id: entry2
      name: Mr Tenterden
      kind: person
      uuid: ""
      x: 82
      y: 20
    - id: entry3
      name: Mina
      kind: person
      uuid: ""
      x: 84
      y: 80
    - id: entry4
      name: St Brannock’s
      kind: place
      uuid: ""
      x: 16
      y: 80
  ties:
    - from: entry1
      to: entry0
      name: let it go
    - from: entry0
      to: entry2
      name: wears him
    - from: entry2
      to: entry3
      name: grandfather
    - from: entry1
      to: entry4
      name: trustee
