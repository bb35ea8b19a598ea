_id: anSitThursdays00
name: The Gods Play Thursdays
flags: { sorceries: { situation: true } }
pages:
  - _id: anSitThursdPage0
    name: No Morning
    type: text
    text:
      format: 1
      content: >-
        <p>A week after the river went home, the sun fails to rise on Tanner's Reach. It is broad day at the bottom of
        the hill, and four in the morning from the chip shop up. Ask each player what their sorcerer has done with
        three days of night.</p> <p><em>"The hens have given up. The baby thinks it's all one go. And this came up the
        sink, addressed to you."</em> @UUID[Compendium.sorceries.ancient-foes.Actor.foePegDunnock000]{Peg Dunnock}
        hands over @UUID[Compendium.sorceries.ancient-situations.JournalEntry.anHandoutCard000]{A Card, Edged in
        Damp}: show it to the players.</p> <p><strong>What is happening.</strong> To get into the game where he won
        the river's tooth, Crake had to stake something, and as alderman he put up the Reach's mornings. He never came
        back for them. @UUID[Compendium.sorceries.ancient-factions.Item.anFacTable000000]{The Thursday Table} has
        declared his chair forfeit and the mornings stay in the pot, to be played for tonight.
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeSodium000000]{Old Sodium} wants them so that he need
        never be switched off. @UUID[Compendium.sorceries.ancient-factions.Item.anFacPartners000]{The Waterfront
        Partnership} has sent @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeSprake000000]{Ottilie Sprake} to
        win them, since nobody stays long in a street with no dawn.</p> <p><strong>Before midnight,</strong> there is
        time for two of these:</p> <ul> <li><strong>Ask the river.</strong>
        @UUID[Compendium.sorceries.ancient-foes.Actor.foeOldMotherLode]{Old Mother Lode} is barred for language, but
        knows everyone's tell. [[/act ancient.roll attribute=charisma ability=empathy difficulty=6]]{Charisma +
        Empathy} gets one for each success, and each is worth 2 extra dice on one hand. Sodium flickers. The Bus
        indicates. Sprake's spare finger taps.</li> <li><strong>Pass the hat.</strong>
        @UUID[Compendium.sorceries.ancient-factions.Item.anFacMutual00000]{The Reach Mutual} will lend one stake, such
        as the smell of the bakery. They will want it back.</li> <li><strong>Pre-cast.</strong> Read them the third
        house rule again, slowly.</li> </ul>
  - _id: anSitThursdPage1
    name: Three Hands
    type: text
    text:
      format: 1
      content: >-
        <p>Open @UUID[Compendium.sorceries.ancient-scenes.Scene.anSceneBaths0000]{The Jubilee Lido}. The table
        stands in the deep end of the drained pool, under the diving board.
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeCulvert00000]{Dowager Cloaca} deals, with the pot in a
        fire bucket at her elbow: the mornings look like a heap of warm eggs.
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeLastbus00000]{The Night Bus} overflows a chair. A
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeAttendant000]{Bath Attendant} patrols each side, and a
        @UUID[Compendium.sorceries.ancient-foes.Actor.foeGutterHound00]{Gutter Hound} lies hidden under the
        spectators' benches.</p> <p><strong>A hand.</strong> One sorcerer takes the chair and stakes something that
        they would miss: their handwriting, a brother's good opinion, being warm in bed. They roll [[/act ancient.roll
        attribute=wits ability=subterfuge difficulty=7]]{Wits + Subterfuge}, and so does that hand's rival. More
        successes takes both stakes, and a tie goes to the rival. Winning two hands of the three takes the
        mornings.</p> <ol> <li><strong>The Bus</strong> plays badly and sadly, and stakes a
        @UUID[Compendium.sorceries.ancient-gear.Item.rgLastTrainTicke]{Last Train Ticket}. It folds for anyone who
        promises to wait for it once a week, in the rain.</li> <li><strong>Sprake</strong> stakes a length of
        @UUID[Compendium.sorceries.ancient-gear.Item.rgSpiderSilkOfFa]{Spider-Silk of Fate}, and releases <em>Cold
        Deck</em> on the player as she cuts. It was shaped at home, so it breaks no rule, but [[/request ancient.roll
        attribute=perception ability=awareness difficulty=7]]{Perception + Awareness} notices in time to counter it.
        She also has a card up her sleeve, which does break one.</li> <li><strong>Sodium</strong> stakes a piece of
        @UUID[Compendium.sorceries.ancient-gear.Item.rgLightningGlass]{Lightning Glass}, and talks as he plays: of the
        nurses and the drunks that he has seen home, and of the white bulbs that are coming up the ring road, a street
        a night.</li> </ol> <p><strong>Those who aren't playing</strong> can look at hands from the diving board,
        search Sprake's coat in the cubicles for the Partnership's letter, or cheat. The Hound smells any spell that
        is shaped in the building, unless it has been found and shut in behind salt. Use <strong>Who
        noticed?</strong>, and let it howl.</p>
  - _id: anSitThursdPage2
    name: Cashing Up
    type: text
    text:
      format: 1
      content: >-
        <p><strong>If anyone is caught cheating or grabs the bucket,</strong> the Dowager opens the valves. Call for
        [[/request ancient.initiative]]{initiative}. The water takes one band of the pool each round, starting at the
        deep end, and anyone in it needs [[/request ancient.roll attribute=strength ability=athletics
        difficulty=6]]{Strength + Athletics} to do anything but swim. The mornings float. A broken one gives a turn of
        full daylight, which drives Sodium from the room and costs the Reach one dawn a year for ever. The stopcock is
        by the boilers.</p> <p><strong>If they win,</strong> three days of dawn arrive together, with every bird in
        them. Take a tick off <em>The young families give up and go</em>. Sodium sits on in the empty pool, and unless
        someone has a kind word or a street for him, tick <em>A god goes out</em> twice. The chair is theirs, every
        Thursday.</p> <p><strong>If they lose,</strong> the mornings go to Sodium if he won his hand, and otherwise to
        Sprake. Sodium will trade them for one lane that is lit by him for ever, which is a First Circle Working.
        Sprake delivers hers to the Partnership's safe by nine: tick <em>The Reach is condemned</em> twice. Either
        way, each lost stake is really gone, and turns up later in the hands of a god.</p>
