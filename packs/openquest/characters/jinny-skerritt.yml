_id: wren000000000000
name: Jinny Skerritt
type: openquestCharacter
img: systems/sorceries/icons/openquest/cloak-dagger.svg
system:
  characteristics: { str: 10, con: 11, dex: 18, siz: 9, int: 14, pow: 11, cha: 13 }
  hp: { value: 10 }
  mp: { value: 11, bonus: 0 }
  skills: { deception: 40, mechanisms: 30, streetwise: 30, dodge: 40, athletics: 20, rangedCombat: 20, closeCombat: 20 }
  purse: 60
  concept: Roofer, mostly by night
  looks: Small, sooty and barefoot, with her boots hung round her neck.
  mood: Hungry and curious
  initiative: rangedCombat
  notes: >-
    <p><strong>Wants:</strong> A room on the ground floor, with a door that she has the key to.</p> <p><strong>Owes:</strong>
    Mother Gudgeon forty crowns, or one burglary.</p> <p><strong>Tie:</strong> She rents Annis's attic, and has
    noticed that the candles light themselves.</p>
prototypeToken:
  name: Jinny Skerritt
  texture: { src: systems/sorceries/icons/openquest/cloak-dagger.svg }
  actorLink: true
  disposition: 1
  bar1: { attribute: hp }
  bar2: { attribute: mp }
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - { _id: item000000000001, from: Compendium.sorceries.openquest-gear.Item.dagger0000000000 }
  - { _id: item000000000002, from: Compendium.sorceries.openquest-gear.Item.sling00000000000 }
  - { _id: item000000000003, from: Compendium.sorceries.openquest-gear.Item.leather000000000 }
  - { _id: item000000000004, from: Compendium.sorceries.openquest-gear.Item.lockpicks0000000 }
  - { _id: item000000000020, from: Compendium.sorceries.openquest-gear.Item.oqRations0000000 }
