- _id: grimoireDemand00
  name: Final Demand
  type: streetGrimoire
  img: systems/sorceries/icons/street/stabbed-note.svg
  system:
    description: >-
      <p>Everybody owes something, and you have come to collect. For mages who bind promises, shift blame and take the
      gun out of a hand.</p> <p>A bundle of red letters from a creditor who never gives a name, unfailingly polite and
      slightly warm to the touch. They suggest that Tower was built on a loan. Nobody finds this grimoire: it arrives,
      correctly addressed, wherever you are hiding.</p>
    spells:
      - Compendium.sorceries.street-grimoires.Item.spRepossession00
      - Compendium.sorceries.street-grimoires.Item.spCompoundIntere
      - Compendium.sorceries.street-grimoires.Item.spPoundOfFlesh00
      - Compendium.sorceries.street-grimoires.Item.spBridgingLoan00
      - Compendium.sorceries.street-grimoires.Item.spBindingAgreeme
      - Compendium.sorceries.street-grimoires.Item.spCreditCheck000
      - Compendium.sorceries.street-grimoires.Item.spFunnyMoney0000
      - Compendium.sorceries.street-grimoires.Item.spPleaseHold0000
      - Compendium.sorceries.street-grimoires.Item.spChangeOfAddres
      - Compendium.sorceries.street-grimoires.Item.spPaymentHoliday
      - Compendium.sorceries.street-grimoires.Item.spRemovalMen0000
      - Compendium.sorceries.street-grimoires.Item.spTransferOfLiab
    catastrophes: Compendium.sorceries.street-tables.RollTable.catastDemand0000

- _id: spRepossession00
  name: Repossession
  type: streetSpell
  img: systems/sorceries/icons/street/grab.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Our records show that it was never theirs. Name one thing in sight that you could lift, and it is in your
      hand. Anyone holding or wearing it keeps it on a successful save. Otherwise they are left holding a receipt.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: ""
    effect: other
    save: body
    scales: false
    overcharge: Each extra Mana takes one more thing, or one thing twice as heavy.
    prepared: false

- _id: spCompoundIntere
  name: Compound Interest
  type: streetSpell
  img: systems/sorceries/icons/street/coins-pile.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Name something that one person is carrying. They cough up hot coins now, then take 1 more damage at the end
      of each of their turns until they hand it over or get out of your sight. We urge early settlement.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: 1d4
    effect: damage
    save: none
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: In arrears
        note: Coughs up hot coins until they hand it over or get out of sight.
        trigger: targets
        unit: scene
        changes: [{ path: system.modifiers.ongoing, by: 1 }]
        img: systems/sorceries/icons/street/coins-pile.svg

- _id: spPoundOfFlesh00
  name: Pound of Flesh
  type: streetSpell
  img: systems/sorceries/icons/street/meat-cleaver.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>We accept payment in kind. Something is neatly withdrawn from one person in sight. If they fail the save, you
      also receive their voice, their face or their right hand, in a padded envelope. It works, and is yours to use
      until downtime.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: 1d8
    effect: damage
    save: body
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Paid in kind
        note: The caster has their voice, face or right hand, in a padded envelope.
        trigger: failedSave
        unit: rest
        img: systems/sorceries/icons/street/meat-cleaver.svg

- _id: spBridgingLoan00
  name: Bridging Loan
  type: streetSpell
  img: systems/sorceries/icons/street/heart-bottle.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Good news: you have been approved. One person you touch regains HP, though the senseless are not eligible.
      Their injuries pass to a stranger somewhere in Tower, who also receives a full statement with your name at the
      top.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: 2d4
    effect: heal
    save: none
    scales: true
    overcharge: ""
    prepared: false

- _id: spBindingAgreeme
  name: Binding Agreement
  type: streetSpell
  img: systems/sorceries/icons/street/shaking-hands.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Shake on a deal spoken aloud. For a week, whichever of you breaks it is struck senseless, and the other knows
      where they fell. You may add one short condition under your breath. It is the customer's duty to listen
      carefully.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: ""
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana binds one more party, or adds one more muttered condition.
    prepared: false
    carries:
      - name: Under contract
        note: Break the deal and fall senseless, and the other party knows where.
        trigger: user
        unit: days
        amount: "7"
        img: systems/sorceries/icons/street/shaking-hands.svg
      - name: Under contract
        note: Break the deal and fall senseless, and the other party knows where.
        trigger: targets
        unit: days
        amount: "7"
        img: systems/sorceries/icons/street/shaking-hands.svg

- _id: spCreditCheck000
  name: Credit Check
  type: streetSpell
  img: systems/sorceries/icons/street/archive-research.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Look someone in the eye and lick your thumb. You learn what they owe and to whom. If they fail the save, you
      also learn the price at which they would betray their employer. It is seldom money, and often insultingly
      low.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: ""
    effect: other
    save: psyche
    scales: false
    overcharge: Each extra Mana answers one more question about what they own, want or have hidden.
    prepared: false

- _id: spFunnyMoney0000
  name: Funny Money
  type: streetSpell
  img: systems/sorceries/icons/street/banknote.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>A handful of litter becomes exactly what is being asked for: the cash, the ticket, the warrant, the ransom.
      It passes every test. The roll is how many minutes remain before it is litter again. We recommend a brisk
      walk.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: 1d6
    effect: other
    save: none
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Funny money
        note: The litter passes every test. Walk briskly.
        trigger: user
        unit: minutes
        ownRoll: true
        img: systems/sorceries/icons/street/banknote.svg

- _id: spPleaseHold0000
  name: Please Hold
  type: streetSpell
  img: systems/sorceries/icons/street/rotary-phone.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Raise one finger. One person who fails the save stops dead, even in mid-air, hearing nothing but a tinny
      waltz. The roll is how many rounds they wait. Any damage puts them straight through. Their attack is important
      to us.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: 1d4
    effect: other
    save: psyche
    scales: false
    overcharge: Each extra Mana puts one more person in the queue, and the dice stay as they are.
    prepared: false
    carries:
      - name: On hold
        note: Stopped dead, with a tinny waltz in their ears.
        trigger: failedSave
        unit: rounds
        ownRoll: true
        cannotAct: true
        endsOnHarm: true
        img: systems/sorceries/icons/street/rotary-phone.svg

- _id: spChangeOfAddres
  name: Change of Address
  type: streetSpell
  img: systems/sorceries/icons/street/post-stamp.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>You and one person in sight exchange places, each arriving in the other's posture, seat or handcuffs. The
      unwilling stay put on a successful save. Kindly note that anything already on its way to you will be delivered
      to the new occupier.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: ""
    effect: other
    save: intellect
    scales: false
    overcharge: Each extra Mana lets one companion holding on to you move as well.
    prepared: false

- _id: spPaymentHoliday
  name: Payment Holiday
  type: streetSpell
  img: systems/sorceries/icons/street/hourglass.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Postpone one thing that has happened since your last turn or is about to: a wound, a fall, an alarm, an
      explosion. The roll is how many rounds of grace you are granted. It then happens in full, wherever its subject
      has got to.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: 1d4
    effect: other
    save: none
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Grace period
        note: When this runs out, the postponed thing happens in full.
        trigger: user
        unit: rounds
        ownRoll: true
        img: systems/sorceries/icons/street/hourglass.svg

- _id: spRemovalMen0000
  name: Removal Men
  type: streetSpell
  img: systems/sorceries/icons/street/hand-truck.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Two enormous men in brown coats step out from behind you. For ten minutes they will carry any one thing, up
      to the size of a van, wherever you direct, through walls if need be. They do not fight, hurry or handle anything
      with care.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: ""
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana sends two more men, for another load or one twice the size.
    prepared: false
    carries:
      - name: Removal men
        note: Two brown coats carry one thing anywhere, without haste or care.
        trigger: user
        unit: minutes
        amount: "10"
        img: systems/sorceries/icons/street/hand-truck.svg

- _id: spTransferOfLiab
  name: Transfer of Liability
  type: streetSpell
  img: systems/sorceries/icons/street/pointing.svg
  folder: folderDemand0000
  system:
    description: >-
      <p>Describe one thing that you did today and point at somebody else. Every witness present who fails the save
      remembers that person doing it. So does that person, should they fail too. The error will be corrected tomorrow,
      without apology.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDemand00
    dice: ""
    effect: other
    save: intellect
    scales: false
    overcharge: Each extra Mana makes the error stand for another day, or alters one piece of evidence to match.
    prepared: false
    carries:
      - name: Not liable
        note: Somebody else did it, until the error is corrected.
        trigger: user
        unit: days
        amount: "1"
        extra: 1
        img: systems/sorceries/icons/street/pointing.svg
      - name: Misremembering
        note: Would swear that it was the one who was pointed at.
        trigger: failedSave
        unit: days
        amount: "1"
        extra: 1
        img: systems/sorceries/icons/street/pointing.svg
