_id: awfBrisance00000
name: Captain Brisance
type: awakeningNpc
img: systems/sorceries/icons/awakening/fencer.svg
system:
  role: The Court's champion, by the hour
  knowledge: 4
  health: { value: 2, max: 2 }
  card: swords-12
  expertise: Distance, timing, and the law of trial by combat.
  temperament: Courteous, and a little deaf on the side where people beg.
  wants: Two more wins, which will clear her own page in the book.
  fights: Salutes, Defends her employer, and pinks the hand that you favour.
  quits: At first blood, anyone's. Her contract says nothing about second.
  hiding: Her right eye has failed. Whoever notices has an Advantage against her.
  looks: Grey plait, darned gloves, and a sword worth more than the street.
prototypeToken:
  name: Captain Brisance
  texture: { src: systems/sorceries/icons/awakening/fencer.svg }
  actorLink: true
  disposition: -1
  bar1: { attribute: health }
  bar2: { attribute: null }
  displayName: 20
  displayBars: 20
items:
  - _id: awfBrisanceItem1
    name: Court Rapier
    type: awakeningItem
    img: systems/sorceries/icons/awakening/broadsword.svg
    system:
      description: <p>Each nick in the guard has been invoiced.</p>
      damage: 1
      carries:
        - name: Pinked
          img: systems/sorceries/icons/core/bleeding-wound.svg
          trigger: hit
          unit: scene
          changes:
            - { path: system.modifiers.attacks, by: -2 }
