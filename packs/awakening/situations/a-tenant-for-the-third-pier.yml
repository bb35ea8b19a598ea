_id: awSitThirdPier00
name: A Tenant for the Third Pier
flags: { sorceries: { situation: true } }
pages:
  - _id: awSitThirdPPage1
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>Play this some weeks after the bell, however that ended. A girl of eight stops the Neonate in the street
        and holds up a paper: show the players
        @UUID[Compendium.sorceries.awakening-situations.JournalEntry.awHandNotice0000]{Situation Vacant}. <em>"Mam's
        got this job. She's given away her boots. Is it far?"</em></p> <p>Ask: <em>what did this woman once do for
        you, and never mention?</em> It is Thursday noon, and the last stone goes in at Friday's midnight.</p>
        <p><strong>What is happening.</strong> The third pier of the new bridge has fallen three times.
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfLathbury00000]{Surveyor Lathbury} of
        @UUID[Compendium.sorceries.awakening-factions.Item.awFacCompany0000]{the Bridge Company} has turned to the
        oldest remedy, and will wall up a living person in it.
        @UUID[Compendium.sorceries.awakening-foes.Actor.npReeveCalloway0]{Reeve Ostrander} has made that a lease, and
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfLaundress0000]{Dowsabel Threadgold} has signed it to
        clear her children's names from the book of
        @UUID[Compendium.sorceries.awakening-factions.Item.awFacCourt000000]{the Debtors' Court}.</p> <p><strong>Why
        the pier falls.</strong> It stands on the drowned parish's road to town. Each night the dead walk that road to
        the table that @UUID[Compendium.sorceries.awakening-factions.Item.awFacPlates00000]{the Forty Plates} lay for
        them, and four @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfBearer0000000]{Drowned Bearers} go ahead
        to clear it. If your table has laid the forty to rest, these are the older dead of the same churchyard, who
        have heard about the suppers.</p> <p><strong>Who gains.</strong> A tenant will change nothing, except that
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfPontage000000]{Old Pontage} will be fed. It has been
        talking to Lathbury in his sleep.</p>
  - _id: awSitThirdPPage2
    name: A Day and a Half
    type: text
    text:
      format: 1
      content: >-
        <p>Any two of these places are enough to find the truth. Let a failed roll cost hours, and give the clue
        anyway.</p> <p><strong>The wash-house.</strong> Dowsabel is labelling her children's clothes for the next six
        years. She owes 31 crowns, and will hear no speeches. Anyone who drags her away leaves the debt to the
        girl.</p> <p><strong>The works, by day.</strong>
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfQuoin00000000]{Ingrith Quoin} shows anyone the fallen
        stone. It is stacked by size, in two rows, with a cart's width between them. [[/request awakening.roll
        attribute=resourcefulness dc=9]]{Resourcefulness against DC 9} sights along the gap: one way is the belfry,
        and the other is the door of the Slack Water. A
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfNavvy00000000]{Company Navvy} who loses an
        Interrogation will say who wished him good evening.</p> <p><strong>The Slack Water.</strong>
        @UUID[Compendium.sorceries.awakening-foes.Actor.npMotherEel00000]{Mother Eel} has noticed that her guests come
        late whenever the pier is up, with mortar on their cuffs. She won't stop laying the table. She would lend
        every boat on the quay.</p> <p><strong>The site office.</strong> Lathbury's drawings have wet margins, and a
        long black line in each that he doesn't remember making. [[/request awakening.roll attribute=iq dc=9]]{IQ
        against DC 9} hears it breathing. A riverbed survey would show the road, but
        @UUID[Compendium.sorceries.awakening-factions.Item.awFacVestry00000]{the Vestry} sold the land as unused, and
        @UUID[Compendium.sorceries.awakening-foes.Actor.npCanonMerrow000]{Canon Merrow} keeps the map in his
        hymnal.</p> <p><strong>When things slow,</strong> draw a [[/request awakening.draw
        kind=situation]]{Situation}. An Ambush is two
        @UUID[Compendium.sorceries.awakening-foes.Actor.npBailiff0000000]{Bailiffs} protecting the Court's tenant. An
        Encounter is @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfSwan000000000]{the Parish Swan}, which has
        the Surveyor's spectacles in its nest and hisses at something walking under the water.</p>
  - _id: awSitThirdPPage3
    name: Friday Midnight
    type: text
    text:
      format: 1
      content: >-
        <p>Use @UUID[Compendium.sorceries.awakening-scenes.Scene.awSceneThirdPier]{The Third Pier}. A ring of piles
        holds the river back from a floor of mud, and in the middle is the pier, with a room in it the size of a bed.
        Walking the gangway unchallenged is [[/request awakening.roll attribute=audacity dc=9]]{Audacity against DC
        9}; coming by boat unseen is [[/request awakening.roll attribute=resourcefulness dc=12]]{Resourcefulness
        against DC 12}. The Bearers and the eel start hidden.</p> <p>Let one of these happen each time that the talk
        stalls, or a turn of a fight ends:</p> <ul> <li>Dowsabel climbs in, and asks for the candle that she was
        promised.</li> <li>Quoin puts down her trowel. Lathbury picks it up, and is bad at it.</li> <li>The Bearers
        come through the piles, hats in hand, and start on the pier from the other side. The navvies run for the one
        gangway.</li> <li>Old Pontage sees its supper being unwrapped, and breaks the dam. Getting anyone out of the
        room is now [[/request awakening.roll attribute=nerve dc=12]]{Nerve against DC 12}, or the moment to [[/act
        awakening.channel]]{Channel the Mystic}.</li> </ul> <p><strong>What could work.</strong> An arch through the
        pier, a cart wide, lets the dead pass: Quoin can build it if someone draws it, and Lathbury will weep. Or the
        dead could be ferried, every night, by someone who promises to. Either leaves the 31 crowns. The Reeve will
        trade them for one favour from the Neonate, unspecified, in writing. Lathbury would pay them himself to keep
        his dreams from the shareholders.</p> <p><strong>Afterwards.</strong> If the pier stands, tick <em>The bridge
        opens</em> twice. If the dam broke, tick <em>The navvies stop waiting</em> twice. If the Neonate signed
        anything, tick <em>The Neonate has a page</em>. If nobody came, the pier falls on Saturday as usual, the room
        is empty, and a new notice goes up.</p> <p>End the Chapter with a [[/request awakening.draw
        kind=checkpoint]]{Checkpoint}, and read it for who is inside the bridge at the next town down.</p>
