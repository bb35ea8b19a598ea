_id: pcIlyasThorne000
name: Ilyas Vellacott
type: awakeningNeonate
img: systems/sorceries/icons/awakening/quill-ink.svg
system:
  role: Clerk of the Debtors' Court
  looks: Ink to the second knuckle, a beautiful coat gone at the elbows, and a very small voice.
  attributes:
    resourcefulness:
      value: 2
    audacity:
      value: 2
    nerve:
      value: 1
      max: 1
    legend:
      value: 0
    iq:
      value: 2
      max: 2
  reasons:
    resourcefulness: I have read every ledger in town.
    audacity: I can make no sound like a favour.
    nerve: I have never run for anything.
    legend: Nobody looks at the clerk.
    iq: What I cross out stays crossed out.
  spread:
    past:
      cards:
        - pentacles-11
        - major-15
        - pentacles-8
      reading: I was sold to the Court at nine against my mother's debt, and given a pen. I became very good at writing
        other children down.
    present:
      cards:
        - major-11r
        - pentacles-4
        - swords-9
      reading: Half the town owes the Reeve, and the sums only grow. I know, because I am told what to add. I don't sleep.
    turn:
      cards:
        - major-1
      reading: I struck a widow's name from the book, and everyone forgot that she owed. Then they began to forget her.
  priorities: Find the widow while I still remember her. Keep the Reeve from counting the pages.
prototypeToken:
  name: Ilyas Vellacott
  texture:
    src: systems/sorceries/icons/awakening/quill-ink.svg
  actorLink: true
  disposition: 1
  bar1:
    attribute: attributes.nerve
  bar2:
    attribute: attributes.iq
  displayName: 30
  displayBars: 40
  sight: { enabled: true }
items:
  - _id: IlyasThornItem01
    name: Reeve Ostrander
    type: awakeningBond
    img: systems/sorceries/tarot/pentacles-4.svg
    system:
      card: pentacles-4
      description: <p>She taught me my letters, and is proud of me. That is the worst of it.</p>
  - _id: IlyasThornItem02
    name: The widow Anse
    type: awakeningBond
    img: systems/sorceries/tarot/major-1.svg
    system:
      card: major-1
      description: <p>Free of debt, and fading like a stain.</p>
  - _id: IlyasThornItem03
    name: My indenture collar
    type: awakeningItem
    img: systems/sorceries/tarot/major-15.svg
    system:
      card: major-15
      description: <p>Pewter, stamped with what is still owed.</p>
      modifier: -2
      attribute: legend
      always: true
  - _id: IlyasThornGear01
    from: Compendium.sorceries.awakening-items.Item.awgWritingCase00
  - _id: IlyasThornGear02
    from: Compendium.sorceries.awakening-items.Item.awgSealingWax000
  - _id: IlyasThornGear03
    from: Compendium.sorceries.awakening-items.Item.awgTallowDips000
