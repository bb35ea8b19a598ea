- _id: leather000000000
  name: Leather Armour
  type: openquestGear
  img: systems/sorceries/icons/openquest/leather-armor.svg
  system:
    description: <p>Boiled hard, and thin enough to wear under a coat.</p>
    armour: 2
    price: 500
- _id: ringmail00000000
  name: Ringmail
  type: openquestGear
  img: systems/sorceries/icons/openquest/mail-shirt.svg
  system:
    description: <p>Iron rings sewn on a jack. The Watch sells it by the back door.</p>
    armour: 3
    price: 1000
- _id: scalemail0000000
  name: Scalemail
  type: openquestGear
  img: systems/sorceries/icons/openquest/scale-mail.svg
  system:
    description: <p>You look like a carp and sound like a cutlery drawer.</p>
    armour: 4
    price: 1500
- _id: chainmail0000000
  name: Chainmail
  type: openquestGear
  img: systems/sorceries/icons/openquest/chain-mail.svg
  system:
    description: <p>A year's wages, and a bad thing to wear near a canal.</p>
    armour: 5
    price: 3000
- _id: platemail0000000
  name: Platemail
  type: openquestGear
  img: systems/sorceries/icons/openquest/breastplate.svg
  system:
    description: <p>Made to measure, often for someone else.</p>
    armour: 6
    price: 9000
