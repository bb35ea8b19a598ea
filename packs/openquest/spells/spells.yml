- _id: affliction000000
  name: Affliction
  type: openquestSpell
  img: systems/sorceries/icons/openquest/lungs.svg
  system:
    description: >-
      <p>One victim doubles over coughing and can do nothing else. Each round they may test Resilience to catch
      their breath.</p>
    kind: affliction
- _id: animate000000000
  name: Animate
  type: openquestSpell
  img: systems/sorceries/icons/openquest/puppet.svg
  system: { description: "<p>Something small gets up and goes about your business: a key, a spoon,
        a dead man's glove.</p>", kind: animate }
- _id: blast00000000000
  name: Blast
  type: openquestSpell
  img: systems/sorceries/icons/openquest/fire-ray.svg
  system: { description: "<p>Raw force leaps from you to one victim. Pay more,
        and it hits harder.</p>", kind: blast }
- _id: compel0000000000
  name: Compel
  type: openquestSpell
  img: systems/sorceries/icons/openquest/psychic-waves.svg
  system:
    description: >-
      <p>You choose a feeling, and one person takes it for their own. Only a sorcerer can resist, with Resilience.</p>
    kind: compel
- _id: divine0000000000
  name: Divine
  type: openquestSpell
  img: systems/sorceries/icons/openquest/crystal-ball.svg
  system: { description: "<p>The spirits have seen tomorrow, and will tell you one yes or one no
        about it.</p>", kind: divine }
- _id: direct0000000000
  name: Direct
  type: openquestSpell
  img: systems/sorceries/icons/openquest/arrow-scope.svg
  system: { description: "<p>You breathe on an arrow, bolt or stone. Loosed in the next round,
        it finds its mark.</p>", kind: direct }
- _id: focus00000000000
  name: Focus
  type: openquestSpell
  img: systems/sorceries/icons/openquest/eye-target.svg
  system: { description: <p>The world slows and sharpens. One skill test in the next round is the
        better of two rolls.</p>, kind: focus }
- _id: fool000000000000
  name: Fool
  type: openquestSpell
  img: systems/sorceries/icons/openquest/domino-mask.svg
  system: { description: "<p>Name two of one person's senses. While the spell lasts, they report
        what you please.</p>", kind: fool }
- _id: heal000000000000
  name: Heal
  type: openquestSpell
  img: systems/sorceries/icons/openquest/healing.svg
  system: { description: "<p>Flesh hurries to mend. For a day, one creature's Healing Rate counts
        twice.</p>", kind: heal }
- _id: question00000000
  name: Question
  type: openquestSpell
  img: systems/sorceries/icons/openquest/dead-head.svg
  system: { description: "<p>A corpse draws one more breath, and spends it answering you.</p>", kind: question }
- _id: pain000000000000
  name: Pain
  type: openquestSpell
  img: systems/sorceries/icons/openquest/screaming.svg
  system:
    description: >-
      <p>As long as you keep chanting, one victim can only writhe. To make it wound as well costs three times as
      much.</p>
    kind: pain
- _id: prestidigitate00
  name: Prestidigitate
  type: openquestSpell
  img: systems/sorceries/icons/openquest/card-random.svg
  system:
    description: >-
      <p>A coin, a card or a knife passes between your hand and anywhere else about you. It never costs a point.</p>
    kind: prestidigitate
- _id: protect000000000
  name: Protect
  type: openquestSpell
  img: systems/sorceries/icons/openquest/magic-shield.svg
  system:
    description: >-
      <p>One creature gains 2 armour points against steel or against sorcery, as you choose. Each hit chips one
      away.</p>
    kind: protect
- _id: project000000000
  name: Project
  type: openquestSpell
  img: systems/sorceries/icons/openquest/ghost.svg
  system:
    description: >-
      <p>After six hours, always, you step out of your body and walk among spirits. Other sorcerers can feel you
      there, and can spend Magic Points to tear you apart.</p>
    kind: project
- _id: scry000000000000
  name: Scry
  type: openquestSpell
  img: systems/sorceries/icons/openquest/all-seeing-eye.svg
  system:
    description: >-
      <p>Hold something that belongs to a person or a place, and see what is around them now. Agree the price of
      distance with the GM.</p>
    kind: scry
- _id: sense00000000000
  name: Sense
  type: openquestSpell
  img: systems/sorceries/icons/openquest/third-eye.svg
  system:
    description: >-
      <p>You sink below the noise of the world, to where magic and great sorcerers show like beacons, miles off.</p>
    kind: sense
- _id: shape00000000000
  name: Shape Element
  type: openquestSpell
  img: systems/sorceries/icons/openquest/fire-wave.svg
  system:
    description: >-
      <p>Fire, water or wind does as it is told. You know one element, and may learn this spell again for another.</p>
    kind: shape
- _id: sleep00000000000
  name: Sleep
  type: openquestSpell
  img: systems/sorceries/icons/openquest/night-sleep.svg
  system: { description: <p>Someone already drowsy and at ease slips the rest of the way under.</p>, kind: sleep }
- _id: live000000000000
  name: Live
  type: openquestSpell
  img: systems/sorceries/icons/openquest/sands-of-time.svg
  system: { description: <p>Today costs you only half a day. Sorcerers who cast it every morning
        get to be very old.</p>, kind: live }
- _id: ward000000000000
  name: Ward
  type: openquestSpell
  img: systems/sorceries/icons/openquest/pentacle.svg
  system: { description: "<p>Name one creature. Whenever it attacks you, you may meet the attack
        with Sorcery.</p>", kind: ward }
