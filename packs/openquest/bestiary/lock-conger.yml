_id: oqLockEel0000000
name: Lock Conger
type: openquestNpc
img: systems/sorceries/icons/openquest/eel.svg
system:
  characteristics: { str: 18, con: 16, dex: 14, siz: 16, int: 3, pow: 10, cha: 3 }
  hp: { value: 16 }
  mp: { value: 10, bonus: 0 }
  skills: { unarmedCombat: 23, dodge: 11, persistence: 10, resilience: 29, athletics: 38, perception: 32 }
  concept: What the Court's verdicts have been feeding
  looks: As thick as a bollard and as long as a punt, with an old manacle grown into its neck.
  mood: Expectant
  initiative: unarmedCombat
  naturalArmour: 1
  wants: Its dinner, which has always followed the sound of a drum.
  fights: Only in water that is waist deep. It bites whoever splashes most, and holds them under.
  quits: After a major wound, or for an easier meal. An eel pie will do, and it has no scruples.
prototypeToken:
  name: Lock Conger
  texture: { src: systems/sorceries/icons/openquest/eel.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - _id: item000000000001
    name: Backward Teeth
    type: openquestWeapon
    img: systems/sorceries/icons/openquest/fangs.svg
    system:
      description: <p>They only let things go one way.</p>
      damage: "1d6"
      skill: unarmedCombat
      carries:
        - name: Dragged under
          img: systems/sorceries/icons/openquest/fangs.svg
          trigger: hit
          avoidedBy: athletics
          cannotAct: true
          save: athletics
          unit: scene
