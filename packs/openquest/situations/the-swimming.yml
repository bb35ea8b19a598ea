_id: oqSitSwimming000
name: The Swimming of Sukey Pardoe
flags: { sorceries: { situation: true } }
pages:
  - _id: oqSitSwimmingP10
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>A @UUID[Compendium.sorceries.openquest-foes.Actor.mudlark000000000]{mudlark} of seven, who can't read,
        brings @UUID[Compendium.sorceries.openquest-situations.JournalEntry.oqHandSwimming00]{a notice} off a wall and
        asks what it says about her gran. Show it to the players, and let one of them tell her. It is six in the
        evening.</p> <p><strong>What is happening:</strong> Somebody must answer for the Curfew Bell, and
        @UUID[Compendium.sorceries.openquest-factions.Item.oqFacPins0000000]{the Court of Pins} has picked
        @UUID[Compendium.sorceries.openquest-bestiary.Actor.oqSukeyPardoe000]{Sukey Pardoe}, Speaker of
        @UUID[Compendium.sorceries.openquest-factions.Item.oqFacLowWater000]{the Low Water Parliament}. At noon
        tomorrow she will be chained to the floor of Assize Lock, and the sluices opened.
        @UUID[Compendium.sorceries.openquest-bestiary.Actor.oqOrmerod0000000]{Searcher-General Ormerod} knows that she
        has no magic. Sukey is bait: whoever saves her will be a real sorcerer, probably with something in their
        pockets.</p> <p><strong>What nobody knows:</strong> Ormerod is a sorcerer herself. She finds others by sensing
        them, convicts them with @UUID[Compendium.sorceries.openquest-talismans.Item.oqSearchersPin00]{an enchanted
        pin}, and breaks their charms for the points.</p> <p><strong>The trap in the law:</strong> If Sukey drowns,
        she is innocent. If she is saved by a wonder, she is guilty and hangs. She walks free only if the water fails
        for a plain reason, or the Court is shamed into stopping.</p> <p><strong>The night:</strong> There is time for
        three visits, or for one visit and a four-hour ritual with some sleep. Whoever stays up regains no Magic
        Points. A slow casting is cheap: remind the players that an hour takes 3 off the price.</p>
  - _id: oqSitSwimmingP20
    name: The Night Before
    type: text
    text:
      format: 1
      content: >-
        <p><strong>The Parliament</strong> sits at low tide, and is about to vote for a riot that will get thirty of
        them shot. [[/request openquest.test skill=influence]]{Influence} turns that into a diversion, on a signal.
        They know of a culvert from the lower basin into the lock, and of
        @UUID[Compendium.sorceries.openquest-bestiary.Actor.oqLockEel0000000]{what lives in it}. They also show a sack
        that the Court sank last month. It is full of charms with evidence labels, and any sorcerer can see that they
        were broken by the ritual.</p>
        <p><strong>@UUID[Compendium.sorceries.openquest-foes.Actor.gudgeon000000000]{Mother Gudgeon}</strong> will
        lend @UUID[Compendium.sorceries.openquest-talismans.Item.oqDrownedWhistle]{a whistle that water obeys}, for a
        promise to walk along the shelves of @UUID[Compendium.sorceries.openquest-factions.Item.oqFacUncles00000]{the
        Uncles} and point. She also has the lock-keeper's debts. For those he will lose one windlass, and no more. A
        @UUID[Compendium.sorceries.openquest-bestiary.Actor.oqPorter00000000]{carter} attends the swimming, to see
        that the whistle comes home.</p>
        <p><strong>@UUID[Compendium.sorceries.openquest-foes.Actor.pricker000000000]{Pricker Habakkuk}</strong> is
        awake, and unhappy. He pricked Sukey with his own pins, and she only swore. Then Ormerod used hers, and Sukey
        screamed for exactly sixty seconds. They all do. He has counted. Shown the sack, he says that only one person
        has the key to the evidence room, and that he would need to see it for himself.</p> <p><strong>The
        lock</strong> has two @UUID[Compendium.sorceries.openquest-foes.Actor.watchman00000000]{watchmen} on it until
        dawn: [[/request openquest.test skill=deception]]{Deception} to get by. With an hour, [[/request
        openquest.test skill=mechanisms]]{Mechanisms} files the staple so that one good heave will draw it, and
        [[/request openquest.test skill=engineering]]{Engineering} wedges a sluice so that it looks like rot. On a
        failure the work is done, but is found and mended at eleven.</p>
        <p><strong>@UUID[Compendium.sorceries.openquest-factions.Item.oqFacAnnuitants0]{The Annuitants}</strong> have
        felt Ormerod across a room for years, and thought it rude to say. Any of them trades that for a favour, to be
        named later.</p>
  - _id: oqSitSwimmingP30
    name: Noon
    type: text
    text:
      format: 1
      content: >-
        <p>Open @UUID[Compendium.sorceries.openquest-scenes.Scene.oqSceneLock00000]{Assize Lock}. The Court has the north quay, and the crowd is behind the south rail. A drum beats. Call for [[/request
        openquest.initiative]]{initiative}, and count rounds. With one sluice out of action the water takes twice as
        long. With both, the trial is void.</p> <ul> <li><strong>Round 1.</strong> The sluices in the west gates open.
        Sukey begins a speech.</li> <li><strong>Round 6.</strong> Waist deep. The eel comes out of the culvert, and
        circles for three rounds.</li> <li><strong>Round 12.</strong> Over her head, in the middle of a sentence. A
        plain spell that was begun with the drum goes off now.</li> <li><strong>From round 18.</strong> She tests
        Resilience each round, and takes 1d6 damage for each failure.</li> <li><strong>Round 36.</strong> Three
        minutes are up, and the lock is drained. If she is alive with no wonder seen, the law has nothing to say, and
        she goes home.</li> </ul> <p><strong>Being seen:</strong> Three
        @UUID[Compendium.sorceries.openquest-bestiary.Actor.oqLipWatcher0000]{lip-watchers} work the crowd. Casting
        with words or gestures takes Deception against the nearest one's Perception, at +50% during a diversion.
        Ormerod feels any great magic within five squares of her chair, which reaches the stake but not the crowd. She
        then tests Sorcery to trace it, and points. Anyone who comes that near and [[/act openquest.sense]]{senses}
        magic in detail finds the Pin, and the woman holding it.</p> <p><strong>By hand:</strong> The ladders take a
        round. The padlock takes [[/request openquest.test skill=mechanisms]]{Mechanisms}, at −20% under water. The
        staple takes [[/request openquest.test skill=athletics difficulty=-50]]{Athletics, at −50%}, or no test if it
        was filed. A blow or a kick shuts up whoever is at a windlass, and closing a sluice takes three rounds.</p>
        <p><strong>Turning it round:</strong> The Pin fells anyone, and holds one use. Let it be tried on Habakkuk, an
        alderman or its owner. Or frighten Ormerod: her Ward needs no words, but a bolt that turns aside from her at
        arm's length is seen by five hundred people.</p>
  - _id: oqSitSwimmingP40
    name: How It May End
    type: text
    text:
      format: 1
      content: >-
        <ul> <li><strong>The trial is void, or she lasts it out.</strong> Sukey finishes her speech. The Parliament is
        allied to the party, and votes them @UUID[Compendium.sorceries.openquest-talismans.Item.oqGodmotherQuill]{a
        feather} that it found in a drain. Ormerod has the lock examined, and starts a file.</li> <li><strong>A wonder
        saves her.</strong> She is guilty, and so is whoever was chalked. The chase goes out through the culvert and
        over the mud, where no watchman will follow. Fill the Court's file, and tick <em>The Statute of Silence</em>
        twice.</li> <li><strong>Ormerod is shown up.</strong> Habakkuk arrests her himself, weeping, if her 22 Magic
        Points let him. By winter he heads the Court. He hangs no more innocents, and is a great deal better at
        finding the guilty. He gives the party one day's start, to be taken when they choose.</li> <li><strong>Sukey
        drowns.</strong> The Court sends her family a certificate of innocence, and the bill for the chain. Fill
        <em>The dredgers down tools</em>.</li> </ul> <p><strong>Afterwards:</strong> Award 2 growth points if Sukey
        lives, and 1 more if the Pin will never be used again. It is worth four permanent Magic Points to whoever
        breaks it. Sixty families would like to watch.</p>
