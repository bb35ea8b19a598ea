_id: sorcSitFiveFour0
name: Five to Four
flags:
  sorceries:
    situation: true
pages:
  - _id: sorcSitFiveFoup0
    name: What Is Going On
    type: text
    text:
      format: 1
      content: "<p>Nobody has died on @UUID[Compendium.sorceries.sorcerer-scenes.Scene.sorcSceneWard000]{the Long Ward}
        for eleven days. There are twelve people in it, and none had a week. They aren't getting better, and the
        drugs stopped working on the fourth night.</p>
        <p>@UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcSisterProthe]{Sister Prothero} has spent
        twenty-six years seeing to it that no wish outlives its maker. Then her wife, Shirin Daneshvar, was admitted
        to the side room, and asked for one thing: to see her daughter Yusra, who hasn't spoken to either of them
        since the wedding. Shirin wrote
        @UUID[Compendium.sorceries.sorcerer-situations.JournalEntry.sorcHandoutLettr]{the letter}. Prothero said
        that she had posted it. Once Yusra comes there will be nothing outstanding, so at five to four one morning
        she Bound @UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcNotYet000000]{Not Yet} instead. It doesn't
        do single beds.</p> <p>This follows <em>Visiting Hours</em>, before or after <em>Sold as Seen</em>. The
        letter is in Prothero's apron. Show it when it is dropped, stolen or handed over, and don't make that hard:
        the question is what they do once they know.</p> <h2>Who wants what</h2><ul> <li><strong>Shirin</strong> has
        guessed. She is in great pain, and is pretending not to be, because Oonagh isn't ready.
        <strong>Yusra</strong> is forty minutes away, and would come, and would be horrible.</li>
        <li>@UUID[Compendium.sorceries.sorcerer-factions.Item.sorcFacNights000]{Nights} know, and each of them owes
        Prothero everything. They want somebody else to stop her. They have put the
        @UUID[Compendium.sorceries.sorcerer-gear.Item.gMorphine0000000]{morphine} where it can be found.</li>
        <li>@UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcKeithLumley0]{Keith Lumley} has had eleven days
        with his son Radley, nineteen, that he was told he wouldn't get. He has brought the rifle from the
        farm.</li> <li>@UUID[Compendium.sorceries.sorcerer-factions.Item.sorcFacFriends00]{The Friends of St
        Brannock's} have never known such a season: twelve people on their last words, night after night, and the
        wishes getting worse. A @UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcLadyVisitor0]{Lady Visitor}
        changes the tape in her @UUID[Compendium.sorceries.sorcerer-gear.Item.gRecorder0000000]{cassette recorder}
        every hour. @UUID[Compendium.sorceries.sorcerer-foes.Actor.HiredMuscle00000]{Hired Muscle} sees that she
        isn't disturbed.</li> <li>@UUID[Compendium.sorceries.sorcerer-factions.Item.sorcFacNextOfKin]{The Bereaved}
        have split over it. @UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcDeniseSugden]{Denise Sugden}
        wants the ward's plug pulled, and three of her members are trying to get their parents admitted.</li>
        <li>@UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcLetItBeOver0]{Let It Be Over} sits in the garden,
        against the glass. It could finish the ward in a night, if it had a master and an open door. It wouldn't
        stop at the patients.</li> </ul>"
  - _id: sorcSitFiveFoup1
    name: Kickers
    type: text
    text:
      format: 1
      content:
        <p>Offer these to anyone whose Kicker is resolved. For a sorcerer of the table's own, put someone from the
        centre of their diagram in one of the beds, and ask whether they are glad of the extra time.</p><ul>
        <li><strong>Ruth.</strong> Prothero, who trained her and once lied to a coroner for her, has asked her to
        sign eleven nights of charts without reading them.</li> <li><strong>Felix.</strong> He played on the ward as
        a favour, and the last note is still sounding. It is the best thing that he has ever done, and people are
        begging him to make it stop.</li> <li><strong>Dolores.</strong>
        @UUID[Compendium.sorceries.sorcerer-foes.Actor.SamWhitlock00000]{Sam Whitlock} was stabbed last night, and
        should have died on the table. She has had him moved to the Long Ward. She knew what she was doing.</li>
        <li><strong>Jonah.</strong> A stranger in Bed 7 has sent for him, and says that she is the Daughter on his
        shop sign. He can't tell from her face.</li> </ul> <h2>Their demons</h2><p>None of them has been so close to
        the moment that made it. On the ward each speaks in its maker's voice, and remembers what was really meant.
        Tell each player one thing that their demon has had wrong all along.</p>
  - _id: sorcSitFiveFoup2
    name: Bangs
    type: text
    text:
      format: 1
      content: <p>Use them in any order, and drop any that the players outrun.</p><ul> <li>Radley waits until his father
        has gone to the toilet, and asks a sorcerer to let the cat in.</li> <li>Prothero offers to release it at
        once, if the sorcerer will be the one to tell Shirin why.</li> <li>Not Yet offers to change masters. It
        mentions, by name, the person whom the sorcerer is most afraid of losing.</li> <li>The man in Bed 3, a
        gentle soul on the first night, now wishes that everyone who has slept this week could feel what he feels.
        The Lady Visitor asks him to say it again, a little louder.</li> <li>Yusra arrives, and won't go in until
        someone promises her that her mother is sorry. The letter doesn't quite say so.</li> <li>The woman in Bed 10
        has woken from a coma, and is making peace with her sons, one a day. She has four sons, and has got to the
        second.</li> <li>It spreads to the next building, which is the maternity unit. Nothing finishes there
        either.</li> </ul> <h2>Dice</h2><p>Not Yet has Power 8 and Will 8, so Banishing it meets 16 dice.
        Punishment, helpers and carried victories all count; so does the book on the trolley. Noticing it at all is
        [[/request sorcerer.roll score=lore against=4]]{Lore against 4 dice}. The clocks on the ward say five to
        four, but time passes there as usual.</p> <p>When it lets go, all twelve die within the hour, and whatever
        they still want becomes a demon. There are fewer sorcerers than beds. Ask each player whom they sit with,
        and make one demon from a bed that nobody chose.</p> <p>Call for a [[/request sorcerer.check]]{Humanity
        check} when someone keeps the ward waiting for their own ends, or uses Shirin's pain as a lever on her wife.
        Offer a [[/request sorcerer.gain]]{gain} to whoever stays to the end with someone who has nothing to give
        them.</p>
