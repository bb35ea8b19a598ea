_id: oqSitAbsent00000
name: Whoever Is Absent Is Dead
flags: { sorceries: { situation: true } }
pages:
  - _id: oqSitAbsentP1000
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>Play this a week or so after <em>The Curfew Bell</em>.
        @UUID[Compendium.sorceries.openquest-foes.Actor.gudgeon000000000]{Mother Gudgeon} slides
        @UUID[Compendium.sorceries.openquest-situations.JournalEntry.oqHandDinner0000]{a black-edged card} under her
        grille. Show it to the players.</p> <p><em>“The Doctor pawned his seat at this dinner, and he's in no position
        to redeem it. If nobody answers to his name at midnight, he's dead on paper and I'm out four thousand. Go and
        say Present. Take your friends, as servants. Don't have the fish.”</em></p> <p>She pays 300 silver, or tears
        up a debt each. If @UUID[Compendium.sorceries.openquest-foes.Actor.vesper0000000000]{Compline} came out of the
        foundry well, he sends them himself, being afraid to go.</p> <p><strong>What is happening:</strong> Four
        @UUID[Compendium.sorceries.openquest-factions.Item.oqFacAnnuitants0]{Annuitants} are left, and the last alive
        takes @UUID[Compendium.sorceries.openquest-talismans.Item.oqTontineCup0000]{the Tontine Cup} and the rents of
        half of Blip. @UUID[Compendium.sorceries.openquest-bestiary.Actor.oqMalpas00000000]{Dame Hespera Malpas}
        means to be rid of two tonight. Her
        @UUID[Compendium.sorceries.openquest-bestiary.Actor.oqFootman0000000]{hired footman} will stab Sir Baldry
        Yaxley in the dark and leave the knife with Compline's proxy, so that Compline forfeits.</p> <p><strong>What she
        doesn't know:</strong> Sir Baldry died three years ago. His valet
        @UUID[Compendium.sorceries.openquest-bestiary.Actor.oqDimmock0000000]{Dimmock} has had him stuffed, because
        forty servants live on the annuity. The seams are going, and Dimmock has read Rule Three: he needs his master
        murdered, by a member, before witnesses. He has been insulting the Dame in Sir Baldry's voice for a year.</p>
  - _id: oqSitAbsentP2000
    name: The Company
    type: text
    text:
      format: 1
      content: >-
        <p>Dinner is aboard @UUID[Compendium.sorceries.openquest-scenes.Scene.oqSceneBarge0000]{the club's barge}:
        galley at the stern, saloon amidships, lobby at the gangplank. Weapons longer than a hand stay in the lobby.
        So does magic: each sorcerer burns down to 5 Magic Points at the candle stand, by typing it on their sheet or
        by casting something useful first. Keeping more takes [[/request openquest.test skill=deception
        difficulty=-20]]{Deception, at −20%}. Set the Prebendary to 5. The Dame, who holds the taper, has kept all 19.</p>
        <p><strong>Sir Baldry</strong> is wheeled to the head of the table in rugs and smoked glasses.
        @UUID[Compendium.sorceries.openquest-talismans.Item.oqSecondGlove000]{His glove} lifts his glass, and Dimmock
        does the voice. To a sorcerer who [[/act openquest.sense]]{senses} life, he is warm, alert and thinking about
        rabbits: there is a ferret in his waistcoat. The members have always thought that typical. [[/request
        openquest.test skill=healing]]{Healing} or [[/request openquest.test skill=perception
        difficulty=-20]]{Perception, at −20%} sees stitches behind the ear.</p>
        <p><strong>@UUID[Compendium.sorceries.openquest-bestiary.Actor.oqUvedale0000000]{Prebendary Uvedale}</strong> keeps a diary of his symptoms. It records nine of
        the jolts that the Cup gives when a member dies, and only eight chairs are draped. The others put the ninth
        down to oysters. He is afraid that it was himself. He tells
        anyone who moves him out of the draught.</p> <p><strong>The Dame</strong> seats the proxy at Sir Baldry's
        right hand, admires their dagger, and asks the footman to take it away and polish it. If they have none, he
        takes their fish knife.</p> <p><strong>In the galley,</strong> servants learn that the footman came today, on
        the Dame's own reference, and that Sir Baldry's plates come back with only the raw liver gone. [[/request
        openquest.test skill=streetwise]]{Streetwise} knows the footman's trade. In his coat is half of a torn
        banker's note. The other half is in her fan.</p> <p><strong>On the water,</strong>
        @UUID[Compendium.sorceries.openquest-foes.Actor.pricker000000000]{Pricker Habakkuk} and a
        @UUID[Compendium.sorceries.openquest-foes.Actor.watchman00000000]{watchman} sit in an unlit skiff.
        @UUID[Compendium.sorceries.openquest-factions.Item.oqFacPins0000000]{The Court of Pins} may not board without
        a cry of murder or a sight of sorcery. He has brought sandwiches.</p>
  - _id: oqSitAbsentP3000
    name: The Courses
    type: text
    text:
      format: 1
      content: >-
        <ul> <li><strong>Nine: soup.</strong> Toasts to the eight draped chairs. Each guest is asked how old they are,
        and the members sigh. Sir Baldry calls the Dame a well-kept ruin.</li> <li><strong>Ten: fish.</strong> It is
        the Prebendary's gift, and only bad: [[/request openquest.test skill=resilience]]{Resilience}, or spend the next
        course at the rail, with a good view of the skiff. Dimmock begs a servant for a needle and pink thread.</li>
        <li><strong>Eleven: the Cup.</strong> It goes round, and the proxy may drink. For a minute they feel the other drinkers' pulses: the Dame's, the
        Prebendary's, and Compline's far away, if he lives. From the head of the table, there is nothing.</li> <li><strong>A quarter to twelve: the pudding.</strong> The candles are
        put out so that it can be brought in alight. Call for [[/request openquest.initiative]]{initiative}. The
        footman takes two rounds to walk up the saloon, stabs in the third and drops the knife in the proxy's lap in
        the fourth. [[/request openquest.test skill=perception difficulty=-20]]{Perception, at −20%} notices each
        step. Anything done by sight is at −50%.</li> <li><strong>Lights.</strong> Sir Baldry is leaking sawdust under
        the rug, where only Dimmock and the proxy can see. Dimmock cries murder, and Habakkuk is aboard in twelve
        rounds. That is just time for one plain spell, or one good lie.</li> </ul> <p>If the footman is stopped early,
        the Dame Compels a murderous rage in the proxy at the next insult. If Sir Baldry is asked a Question, as with
        @UUID[Compendium.sorceries.openquest-talismans.Item.penny00000000000]{the Ferryman's Penny}, he says that he
        choked on a nut and that Dimmock is to have the good boots.</p>
  - _id: oqSitAbsentP4000
    name: How It May End
    type: text
    text:
      format: 1
      content: >-
        <ul> <li><strong>The Dame is proved a murderer,</strong> by the torn note or the footman's word, and nobody
        looks under the rug. Her share goes to Sir Baldry's servants. Dimmock gives the party the Glove, and forty
        friends below stairs. She is now poor, free and a hundred and thirty-nine, with nothing to think about but
        them.</li> <li><strong>The sawdust comes out.</strong> Nobody can murder a corpse, so the proxy is clear and
        so is she. Dimmock goes to the Court of Pins, unless someone gets him over the side. The Dame sends
        @UUID[Compendium.sorceries.openquest-talismans.Item.oqMatchmakerComb]{a comb} with her thanks, and asks
        whether they have met the Prebendary's doctor.</li> <li><strong>The proxy is blamed.</strong> Rule Five is applied
        from the foredeck, with a coal scuttle. Mudlarks of
        @UUID[Compendium.sorceries.openquest-factions.Item.oqFacLowWater000]{the Low Water Parliament} have them out
        in a minute, and will want a favour. @UUID[Compendium.sorceries.openquest-factions.Item.oqFacUncles00000]{The
        Uncles} add four thousand to the party's ticket.</li> <li><strong>Someone takes the Cup.</strong> It is worth
        eight permanent Magic Points, at −50%. Every Annuitant left alive puts aside a century's differences.</li>
        </ul> <p><strong>Afterwards:</strong> Award 2 growth points if Compline's name was answered at midnight. Tick
        <em>Another chair is draped</em>, and tick the Court's file for each spell that Habakkuk saw. He goes home
        without a sorcerer, and his superior decides to fish with bait: see <em>The Swimming of Sukey Pardoe</em>.</p>
