_id: oqFootman0000000
name: Hired Footman
type: openquestNpc
img: systems/sorceries/icons/openquest/hooded-assassin.svg
system:
  characteristics: { str: 13, con: 12, dex: 17, siz: 12, int: 13, pow: 10, cha: 11 }
  hp: { value: 12 }
  mp: { value: 10, bonus: 0 }
  skills:
    closeCombat: 40
    rangedCombat: 25
    dodge: 33
    persistence: 15
    resilience: 18
    deception: 40
    athletics: 30
  concept: Settler of inheritances
  looks: The livery is a little short in the arm. He serves from the wrong side, where the ribs are.
  mood: Patient, and thinking about exits
  initiative: closeCombat
  purse: 200
  wants: One quiet death, the second half of his fee, and someone else holding the knife.
  fights: Lime in the eyes, then the stiletto, once each. He would rather pass you and be gone than win.
  quits: As soon as he is called by his trade aloud. Cornered, he sells his employer for a minute's start.
prototypeToken:
  name: Hired Footman
  texture: { src: systems/sorceries/icons/openquest/hooded-assassin.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    name: Oiled Stiletto
    type: openquestWeapon
    img: systems/sorceries/icons/openquest/plain-dagger.svg
    system:
      description: <p>The oil is monkshood.</p>
      damage: "1d4+1"
      skill: closeCombat
      carries:
        - name: Monkshood
          img: systems/sorceries/icons/openquest/plain-dagger.svg
          trigger: hit
          avoidedBy: resilience
          changes: [{ path: system.modifiers.tests, by: -20 }]
          unit: hours
          amount: "1"
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.lime000000000000 }
  - { _id: item000000000003, from: Compendium.sorceries.openquest-gear.Item.leather000000000 }
