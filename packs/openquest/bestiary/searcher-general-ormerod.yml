_id: oqOrmerod0000000
name: Searcher-General Ormerod
type: openquestNpc
img: systems/sorceries/icons/openquest/nun-face.svg
system:
  characteristics: { str: 10, con: 13, dex: 12, siz: 11, int: 17, pow: 16, cha: 14 }
  hp: { value: 12 }
  mp: { value: 22, bonus: 6 }
  skills:
    perception: 47
    sorcery: 63
    closeCombat: 28
    dodge: 23
    persistence: 49
    resilience: 31
    influence: 41
    deception: 41
  concept: Head of the Court of Pins
  looks: A small, plain woman with a tremor in her right hand. She has never been wrong.
  mood: Hungry
  initiative: perception
  secret: true
  purse: 250
  wants: To be the only sorcerer in Blip. She breaks the Court's evidence at night, for the points.
  fights: >-
    The Pin first, crying “See how the guilty suffer!” Then Pain (6 MP) or Ward (7 MP), with no word or gesture, so
    that it looks like Providence.
  quits: The moment that anyone is seen to doubt her. She adjourns, and has the doubter followed.
  notes: >-
    <p><strong>Secret:</strong> She is a sorcerer, and keeps any prisoner who could sense it gagged. Habakkuk doesn't
    know, and it would break him.</p>
prototypeToken:
  name: Searcher-General Ormerod
  texture: { src: systems/sorceries/icons/openquest/nun-face.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    from: Compendium.sorceries.openquest-spells.Item.pain000000000000
    name: Conscience
    system:
      look: Nothing shows. The victim seems struck by remorse.
      favourites:
        - name: Unseen
          build: { time: 5, duration: 5, targets: "1", damage: "", method: still, extra: 0, against: mundane }
  - _id: item000000000002
    from: Compendium.sorceries.openquest-spells.Item.ward000000000000
    name: Innocence
    system:
      look: Blows just happen to miss.
      favourites:
        - name: Unseen
          build: { time: 5, duration: 60, targets: "1", damage: "", method: still, extra: 0, against: mundane }
  - _id: item000000000003
    from: Compendium.sorceries.openquest-spells.Item.sense00000000000
    name: Vocation
    system: { look: "She shuts her eyes, as if in prayer." }
  - { _id: item000000000004, from: Compendium.sorceries.openquest-talismans.Item.oqSearchersPin00 }
  - { _id: item000000000005, from: Compendium.sorceries.openquest-gear.Item.oqRapier00000000 }
  - { _id: item000000000006, from: Compendium.sorceries.openquest-gear.Item.leather000000000 }
