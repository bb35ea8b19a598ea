_id: oqLipWatcher0000
name: Lip-Watcher
type: openquestNpc
img: systems/sorceries/icons/openquest/spectacles.svg
system:
  characteristics: { str: 9, con: 10, dex: 13, siz: 9, int: 13, pow: 11, cha: 8 }
  hp: { value: 10 }
  mp: { value: 11, bonus: 0 }
  skills: { rangedCombat: 19, closeCombat: 3, dodge: 17, persistence: 9, resilience: 4, perception: 46 }
  concept: Informer to the Court of Pins
  looks: Someone in the crowd who is facing the wrong way, with a pocket full of red chalk.
  mood: Avid
  initiative: rangedCombat
  purse: 15
  wants: "The bounty: fifty silver for each mutterer. Stammerers and people at prayer count."
  fights: >-
    Chalks your back and shrieks for the Watch. Then a sling stone each round at whoever is still chanting, to break
    the spell.
  quits: When looked straight in the eye and asked their name and street.
prototypeToken:
  name: Lip-Watcher
  texture: { src: systems/sorceries/icons/openquest/spectacles.svg }
  actorLink: false
  disposition: -1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 20
  displayBars: 20
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.sling00000000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.dagger0000000000 }
