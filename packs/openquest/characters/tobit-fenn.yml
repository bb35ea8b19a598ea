_id: tobit00000000000
name: Tobit Fenn
type: openquestCharacter
img: systems/sorceries/icons/openquest/monk-face.svg
system:
  characteristics: { str: 8, con: 13, dex: 12, siz: 10, int: 15, pow: 15, cha: 13 }
  hp: { value: 12 }
  mp: { value: 15, bonus: 0 }
  skills: { sorcery: 45, resilience: 30, persistence: 20, lore: 25, deception: 40, influence: 20, dodge: 20 }
  purse: 180
  namedSkills: [{ kind: lore, name: Poisons, points: 30 }]
  concept: Clerk to the coroner
  looks: A mild, damp young man who apologises to furniture.
  mood: Watchful
  initiative: dodge
  notes: >-
    <p><strong>Wants:</strong> To get through one more year without anyone asking how he closes so many cases.</p>
    <p><strong>Owes:</strong> Eleven corpses a favour each. He keeps a list.</p> <p><strong>Tie:</strong> He wrote
    Jinny's brother down as drowned, so that the boy could leave town.</p>
prototypeToken:
  name: Tobit Fenn
  texture: { src: systems/sorceries/icons/openquest/monk-face.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: item000000000001
    from: Compendium.sorceries.openquest-spells.Item.question00000000
    name: Further Particulars
    system: { look: "He dips his pen in the corpse's mouth, and it writes." }
  - _id: item000000000002
    from: Compendium.sorceries.openquest-spells.Item.affliction000000
    name: Archive Dust
    system:
      look: He turns a page, and someone's lungs fill with a century of it.
      favourites:
        - name: Unnoticed
          build: { time: 5, duration: 60, targets: "1", damage: "", method: still, extra: 0, against: mundane }
  - _id: item000000000003
    from: Compendium.sorceries.openquest-spells.Item.compel0000000000
    name: A Kind Word
    system: { look: His voice comes from just behind your own thoughts. }
  - { _id: item000000000004, from: Compendium.sorceries.openquest-gear.Item.dagger0000000000 }
  - { _id: item000000000020, from: Compendium.sorceries.openquest-gear.Item.satchel000000000 }
  - { _id: item000000000021, from: Compendium.sorceries.openquest-gear.Item.oqCurfewPass0000 }
