- _id: grimoireDeadAir0
  name: Dead Air
  type: streetGrimoire
  img: systems/sorceries/icons/street/radio-tower.svg
  system:
    description: >-
      <p>Voices, crowds and neon, live all night. For mages who travel by telephone, broadcast other people's thoughts
      and would sooner be famous than safe.</p> <p>A shoebox of cassettes, taped off a station that burned down with
      its night presenter still at the desk. She never stopped talking. Play one after three in the morning and she'll
      teach you anything, sweetheart. Lately she has been dedicating songs to you by name.</p>
    spells:
      - Compendium.sorceries.street-grimoires.Item.spFeedback000000
      - Compendium.sorceries.street-grimoires.Item.spNameInLights00
      - Compendium.sorceries.street-grimoires.Item.spSevenSecondDel
      - Compendium.sorceries.street-grimoires.Item.spLongTimeListen
      - Compendium.sorceries.street-grimoires.Item.spYoureOnTheAir0
      - Compendium.sorceries.street-grimoires.Item.spReverseTheChar
      - Compendium.sorceries.street-grimoires.Item.spStudioAudience
      - Compendium.sorceries.street-grimoires.Item.spTrafficAndWeat
      - Compendium.sorceries.street-grimoires.Item.spAnotherChanceT
      - Compendium.sorceries.street-grimoires.Item.spClosedown00000
      - Compendium.sorceries.street-grimoires.Item.spFloorFiller000
      - Compendium.sorceries.street-grimoires.Item.spBadlyDubbed000
    catastrophes: Compendium.sorceries.street-tables.RollTable.catastDeadAir000

- _id: spFeedback000000
  name: Feedback
  type: streetSpell
  img: systems/sorceries/icons/street/sonic-shout.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>Lean in close, night owls. You open your mouth and the howl hits everyone in front of you, out to the width
      of a street. Glass bursts. Whoever fails the save is deaf for ten minutes: no orders, no warnings, no footsteps
      behind them.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: 1d6
    effect: damage
    save: body
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Deafened
        note: No orders, no warnings, no footsteps behind them.
        trigger: failedSave
        unit: minutes
        amount: "10"
        img: systems/sorceries/icons/street/sonic-shout.svg

- _id: spNameInLights00
  name: Name in Lights
  type: streetSpell
  img: systems/sorceries/icons/street/light-bulb.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>Let's hear it for our special guest! Hot neon bends itself around one person and spells out their real name,
      with an arrow. It burns going on, then buzzes overhead until downtime, shining through smoke, disguises and one
      thickness of wall.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: 1d6
    effect: damage
    save: none
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Name in lights
        note: Their real name buzzes overhead, through smoke, disguises and one wall.
        trigger: targets
        unit: rest
        img: systems/sorceries/icons/street/light-bulb.svg

- _id: spSevenSecondDel
  name: Seven-Second Delay
  type: streetSpell
  img: systems/sorceries/icons/street/two-shadows.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>We're not quite live, darlings. Everyone sees and hears you where you were seven seconds ago. As long as you
      keep moving, whatever is aimed at you hits that spot instead; area attacks still find you. The roll is how many
      rounds it lasts.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: 1d4
    effect: other
    save: none
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Not quite live
        note: While they keep moving, only area attacks find them.
        trigger: user
        unit: rounds
        ownRoll: true
        img: systems/sorceries/icons/street/two-shadows.svg

- _id: spLongTimeListen
  name: Long-Time Listener
  type: streetSpell
  img: systems/sorceries/icons/street/headphones.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>Say hello in your radio voice. One person who fails the save realises that it's <em>you</em>, the one who got
      them through the bad year. For an hour they'll do nearly anything to impress you, except leave you alone or keep
      quiet about it.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: ""
    effect: other
    save: psyche
    scales: false
    overcharge: Each extra Mana finds one more fan, or keeps one devoted for a further day.
    prepared: false
    carries:
      - name: Biggest fan
        note: Will do nearly anything for the caster, except leave or shut up.
        trigger: failedSave
        unit: hours
        amount: "1"
        extra: 24
        img: systems/sorceries/icons/street/headphones.svg

- _id: spYoureOnTheAir0
  name: You're On the Air
  type: streetSpell
  img: systems/sorceries/icons/street/old-microphone.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>Go ahead, caller. If one person in sight fails the save, their thoughts play from every speaker nearby, or
      from their own fillings. The roll is how many questions you can put before they learn to hum. Whatever you ask,
      they can't help thinking the answer.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: 1d4
    effect: other
    save: psyche
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: On the air
        note: Thinks each answer out loud, until the questions run out.
        trigger: failedSave
        unit: scene
        img: systems/sorceries/icons/street/old-microphone.svg

- _id: spReverseTheChar
  name: Reverse the Charges
  type: streetSpell
  img: systems/sorceries/icons/street/phone.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>Dial a number, or just name who you want, and the phone nearest them rings. If anybody picks up, you may pour
      down the wire and out of their earpiece, smelling of hot dust. Or simply chat, sweetheart. Any receiver will do,
      even a dead one.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: ""
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana brings one passenger down the line.
    prepared: false

- _id: spStudioAudience
  name: Studio Audience
  type: streetSpell
  img: systems/sorceries/icons/street/drama-masks.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>They've been dead for years, but they're a lovely crowd. For ten minutes an unseen audience laughs, boos,
      gasps or screams on your cue. Bystanders go along with it. Anyone with a stake in the matter who fails the save
      feels it too, and shows it.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: ""
    effect: other
    save: psyche
    scales: false
    overcharge: Each extra Mana carries the mood one street further.
    prepared: false
    carries:
      - name: A lovely crowd
        note: The dead laugh, boo, gasp or scream on cue.
        trigger: user
        unit: minutes
        amount: "10"
        img: systems/sorceries/icons/street/drama-masks.svg
      - name: Swept along
        note: Feels whatever the audience feels, and shows it.
        trigger: failedSave
        unit: minutes
        amount: "10"
        img: systems/sorceries/icons/street/drama-masks.svg

- _id: spTrafficAndWeat
  name: Traffic and Weather
  type: streetSpell
  img: systems/sorceries/icons/street/heavy-rain.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>And now, the roads. Announce one everyday misery for a street you can name: gridlock, fog, a cloudburst, a
      funeral, a lorry shedding eels. By your next turn it's true, and it lasts half an hour. Do allow extra time for
      your getaway.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: ""
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana adds one more misery or one more street to the bulletin.
    prepared: false
    carries:
      - name: Delays expected
        note: The bulletin is true by their next turn, and stays so.
        trigger: user
        unit: minutes
        amount: "30"
        img: systems/sorceries/icons/street/heavy-rain.svg

- _id: spAnotherChanceT
  name: Another Chance to See
  type: streetSpell
  img: systems/sorceries/icons/street/film-projector.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>By popular demand! Replay any minute that you have witnessed, life-size and with sound, anywhere in sight.
      Leave out whoever you like. It loops for ten minutes and fools anyone who doesn't touch it or stay for the
      second showing.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: ""
    effect: other
    save: none
    scales: false
    overcharge: Each extra Mana lets you change one face, one line or one deed in the recording.
    prepared: false
    carries:
      - name: Repeat showing
        note: The minute loops, and fools whoever doesn't touch it or stay.
        trigger: user
        unit: minutes
        amount: "10"
        img: systems/sorceries/icons/street/film-projector.svg

- _id: spClosedown00000
  name: Closedown
  type: streetSpell
  img: systems/sorceries/icons/street/night-sleep.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>That's all from us tonight. Every light in the building or street shrinks to a white dot, and all sound
      stops. You, and anyone holding your hand, can still see in grainy grey. The roll is how many rounds pass before
      service resumes. Sleep tight.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: 1d4
    effect: other
    save: none
    scales: true
    overcharge: ""
    prepared: false
    carries:
      - name: Closedown
        note: No light and no sound. They see in grey, as does whoever holds their hand.
        trigger: user
        unit: rounds
        ownRoll: true
        img: systems/sorceries/icons/street/night-sleep.svg

- _id: spFloorFiller000
  name: Floor Filler
  type: streetSpell
  img: systems/sorceries/icons/street/musical-notes.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>This one goes out to the gentlemen with the guns. Up to three people who fail the save must dance after you,
      wherever you lead, with one quick action a turn left for anything else. The roll is how many rounds the record
      lasts.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: 1d4
    effect: other
    save: psyche
    scales: true
    overcharge: Each extra Mana brings bigger dice and one more dancer.
    prepared: false
    carries:
      - name: Dancing
        note: Follows wherever the caster leads, hips first.
        trigger: failedSave
        unit: rounds
        ownRoll: true
        changes: [{ path: system.modifiers.actions, by: -1 }]
        img: systems/sorceries/icons/street/musical-notes.svg

- _id: spBadlyDubbed000
  name: Badly Dubbed
  type: streetSpell
  img: systems/sorceries/icons/street/lips.svg
  folder: folderDeadAir000
  system:
    description: >-
      <p>We apologise for the sound, listeners. Move your lips, and one person in sight who fails the save says your
      next two sentences, in their own voice and with feeling. Loudspeakers, telephones and corpses get no save.</p>
    grimoire: Compendium.sorceries.street-grimoires.Item.grimoireDeadAir0
    dice: ""
    effect: other
    save: intellect
    scales: false
    overcharge: Each extra Mana buys two more sentences, with gestures to match.
    prepared: false
