_id: streetMustGo0000
name: Everything Must Go
flags: { sorceries: { situation: true } }
pages:
  - _id: pageMustGo000001
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>Start at five in the afternoon, wherever the mages sleep, with plaster falling in their tea.
        @UUID[Compendium.sorceries.street-foes.Actor.foePipFerrule000]{Pip Ferrule} has brought
        @UUID[Compendium.sorceries.street-situations.JournalEntry.streetSaleBill00]{a bill of sale}, torn off a lamp
        post. Show it to the players.</p> <p><em>"Gran says read number forty-one. She says it's been minuted that
        you'll see to it. We've had a whip-round, and it's the same eleven pounds."</em></p> <p><strong>What is
        happening.</strong> @UUID[Compendium.sorceries.street-factions.Item.facReceivers0000]{The Receivers} need cash
        by morning, and have found that they own the Corporation Baths. Lot 41 is
        @UUID[Compendium.sorceries.street-bestiary.Actor.foeBigGlenys0000]{Big Glenys}, the stone woman in the deep
        end. She holds up nine floors and three thousand people, and Ballast is underneath. When the gavel falls she
        will belong to someone else, and she will put the ceiling down and go with them. If those floors fell on the
        night of Lift Nine, she holds the next nine.</p> <p><strong>What anyone on the stairs can tell them.</strong>
        Give all three leads at once:</p> <ul><li>Someone has come down from the top of Tower to bid. He is trailing a
        hose, and it has been shut in eleven doors.</li> <li>The Keyholders have been wheeling jacks and gas bottles
        to the back of the Baths since noon.</li> <li>Gran says that her gran called Glenys "the new girl", and that
        it will all be in the minute book.</li></ul> <p><strong>The clock.</strong> Viewing is from six, the sale
        opens at seven, and Lot 41 comes up at eight. A lead takes about an hour, so there is time for two before the
        bidding matters, and none for downtime.</p>
  - _id: pageMustGo000002
    name: Who Wants What
    type: text
    text:
      format: 1
      content: >-
        <p><strong>The Receivers</strong> want a sale.
        @UUID[Compendium.sorceries.street-foes.Actor.foeMrTallow00000]{Mr Tallow} stays away, and has insured the nine
        floors. @UUID[Compendium.sorceries.street-bestiary.Actor.foeMrsGazump0000]{Mrs Gazump} takes the bids, and
        honestly believes that the title is good.</p>
        <p><strong>@UUID[Compendium.sorceries.street-bestiary.Actor.foeManUpstairs00]{The Man from Upstairs}</strong>
        wants something for the end of a lawn. Any big stone woman would do, or any rarer thing that he is made to
        think of first.</p> <p><strong>@UUID[Compendium.sorceries.street-factions.Item.facKeyholders000]{The
        Keyholders}</strong> have six jacks, and need four set to take the weight. The bailiffs won't let them in. So
        @UUID[Compendium.sorceries.street-foes.Actor.foeMotherMortice]{Mother Mortice} has done the sum: at five to
        eight, her @UUID[Compendium.sorceries.street-bestiary.Actor.foeKeyWelder0000]{welders} seal the doors and open
        the main. Thirty bidders drown, and there is no sale. She would welcome a better repair.</p>
        <p><strong>@UUID[Compendium.sorceries.street-factions.Item.facBallast000000]{Ballast Residents}</strong> have
        the proof, under a pressed violet. Finding it takes an hour and an Intellect save, or on a failure an hour and
        a promise to be treasurer. The minute reads: <em>"Welcomed Glenys, who is covering until Monday."</em> She is
        staff, and can't be sold. Staff can also give notice.</p> <p><strong>Glenys</strong> has never been told what
        is on top of her. She thinks that it is storage.</p> <p><strong>If nobody interferes:</strong></p>
        <ul><li><strong>7.00.</strong> The sale opens. Glenys practises lifting one heel, and every door on nine
        floors sticks.</li> <li><strong>7.30.</strong>
        @UUID[Compendium.sorceries.street-bestiary.Actor.foeLastUpstart00]{Last Year's Upstart} bids his last friend's
        name for Lot 23, loses, and starts to drink.</li> <li><strong>7.55.</strong> The doors are welded, and the
        deep end begins to fill. Mrs Gazump skips to Lot 41.</li> <li><strong>8.00.</strong> Sold, with the water at
        the bidders' chins. Glenys says "Ooh, lovely," and lowers her arms.</li></ul>
  - _id: pageMustGo000003
    name: The Baths
    type: text
    text:
      format: 1
      content: >-
        <p>@UUID[Compendium.sorceries.street-scenes.Scene.streetSceneBaths]{The Corporation Baths} are a creepy place:
        improvise one with a <strong>pool of 6</strong>. The bidders sit in the drained shallow end, and Mrs Gazump
        sells from the diving board. Two @UUID[Compendium.sorceries.street-foes.Actor.foeDoorstepThug0]{Doorstep
        Thugs} mind the turnstiles. Four @UUID[Compendium.sorceries.street-bestiary.Actor.foePaperBailiff0]{Paper
        Bailiffs} lie flat among the catalogues until someone touches a lot. The welders wait in the boiler room, with
        the jacks and the wheel of the main.</p> <p>Within reach: gilt chairs, a lifeguard's hook, a drum of chlorine,
        forty other lots, and the speaking tube, which runs past the changing cubicles.</p>
        <p><strong>Bidding.</strong> Mrs Gazump takes anything but money. The Man bids a pane of daylight, then a year
        without rain, then an hour Outside, and then must ring up for authority, which takes three rounds. To top a
        bid, a mage offers a spell that they know, a point of maximum Mana, or their Maleficence, each on top of the
        last. To pass off anything less, win an opposed Psyche save against her. Only the winner pays.</p>
        <p><strong>The gavel.</strong> When the bidding stops or a fight starts, roll initiative. She knocks once on
        each of her turns, at no cost in actions, and the third knock sells. A new bid starts the count again.</p>
        <p><strong>The jacks.</strong> Each goes on one of the six iron plates around Glenys. Setting one takes a
        full action and a Body save. On a failure it is set anyway, and kicks for 1d4 damage. A welder who is let in
        sets one each round, with no roll.</p> <p><strong>The main.</strong> Once it is open, the deep end is over
        everyone's head in three rounds, and the shallow end in six. Closing it is a full action. Water is the end of
        a Paper Bailiff.</p>
  - _id: pageMustGo000004
    name: How It May End
    type: text
    text:
      format: 1
      content: >-
        <ul><li><strong>The mages buy her.</strong> They pay what they bid, and own a wall. She will stay if they ask,
        and expects visits. The Receivers are solvent for a month: tick <em>A meter on every street</em> twice.</li>
        <li><strong>The title fails.</strong> Mrs Gazump withdraws the lot and bows. Glenys is owed three centuries
        of wages, by the owner of the Baths, and the mages can collect for her. She gives a week's notice. Tick
        <em>The rent strike spreads</em> twice.</li> <li><strong>The jacks hold.</strong> Glenys goes up to her lawn,
        and sends a postcard that could be real. The jacks are good for one winter. Tick <em>Nine floors are
        condemned</em> twice, and move the Keyholders a step towards the mages.</li> <li><strong>The Baths
        flood.</strong> There is no sale. Every gang lost somebody in those chairs, and each asks the mages who turned
        the wheel.</li> <li><strong>She lets go.</strong> The ceiling takes three rounds to come down, and she will
        catch it if anyone can tell her in that time who lives there. Otherwise clear the Keyholders' open clock:
        there is nothing left to condemn.</li></ul> <p><strong>A tea break, and a Level.</strong> What Glenys really
        wants is ten minutes off her feet. Given that once a week, she would stay for ever, whoever owns her. Any
        mages can climb up and take the ceiling between them. Each makes three Body saves, and takes 1d4 damage for
        each failure, or spends 1 Mana to skip a save. It holds while one of them is standing, and she takes it back
        if none is. Whoever lasts has felt three thousand people turn over in bed, and <strong>gains a
        Level</strong>.</p>
