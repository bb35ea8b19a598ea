_id: starterLiftNine0
name: Lift Nine Is Coming Down
pages:
  - _id: pageHook00000000
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>Start at nine at night in @UUID[Compendium.sorceries.street-places.Item.plLuckyEel000000]{the Lucky Eel}.
        Ask each player what their mage has ordered and who is paying. Then
        @UUID[Compendium.sorceries.street-foes.Actor.foePipFerrule000]{Pip Ferrule} drops out of the extractor vent
        and puts a jam jar of coins on the counter.</p> <p><em>"Our street's going up. The doors went under the floor
        at teatime and the roof's had the top off the chapel. I'm the only one who fitted through the vent. It's
        eleven pounds and a ring. Are you mages or aren't you?"</em></p> <p><strong>What is happening.</strong> Lift
        Nine, said to be the way out of Tower, has been stuck somewhere overhead for three centuries. Today Mr Tallow
        found its key and called it. Nobody remembered that
        @UUID[Compendium.sorceries.street-places.Item.plBallast0000000]{Ballast}, home to two hundred people, is built
        on the counterweight. At midnight the lift reaches the lobby and Ballast reaches the ceiling.</p>
        <p><strong>What anyone at the counter can tell them.</strong> Give all three leads at once:</p> <ul> <li>The
        Receivers are selling seats on Lift Nine. Mr Tallow has a new key on his watch chain.</li> <li>The Keyholders
        went up to the Winding Room an hour ago, with a very large saw.</li> <li>Velvet Ansa is on the radio,
        promising a midnight interview with whoever is inside the lift.</li> </ul> <p><strong>What is in it for
        them.</strong> Ballast will belong to whoever saves it, and a gang needs a street.</p> <p><strong>The
        clock.</strong> Each place takes about an hour, journey included, so there is time for three, or more if the
        mages split up. There is no time for downtime: when the Mana runs out, remind them that they can seize it. The
        first time they do, send a @UUID[Compendium.sorceries.street-foes.Actor.foeMeterHound000]{Meter Hound}.</p>
        <p><strong>If they are quick.</strong> Let clever spells work: a jammed wheel buys minutes, and a mage who
        travels by phone can land inside the lift. If the lift is stopped or turned back before midnight, Tallow comes
        with everyone he has to force the mages to restart it. Make that the last scene.</p>
  - _id: pageFactions0000
    name: The Factions
    type: text
    text:
      format: 1
      content: >-
        <p><strong>The Receivers</strong> want the lift to land.
        @UUID[Compendium.sorceries.street-foes.Actor.foeMrTallow00000]{Mr Tallow} has sold twelve seats and kept one.
        He knows about Ballast and has written it off. He would lend the key for a guaranteed way out of Tower, or to
        save his ledgers.</p> <p><strong>The Keyholders</strong> want the cable cut.
        @UUID[Compendium.sorceries.street-foes.Actor.foeMotherMortice]{Mother Mortice} has worked out that when
        Ballast hits the roof, nine floors of homes come down with it. Cutting drops the street and kills perhaps
        thirty. She would much rather use the brake, but it takes more Mana than her crew holds, and she has buried
        the last three people who seized any up there.</p> <p><strong>The Night Service</strong> want a show.
        @UUID[Compendium.sorceries.street-foes.Actor.foeVelvetAnsa000]{Velvet Ansa} has the only line to the lift, and
        is calling all of Tower to the lobby. She hasn't heard about Ballast, and would drop everything for a better
        story.</p> <p><strong>If nobody interferes:</strong></p> <ul> <li><strong>10.00.</strong> Ballast loses its
        chimneys. The Keyholders start sawing, and every pipe in the district hums.</li> <li><strong>11.00.</strong>
        Ballast loses its upper floors. Tallow leaves for the lobby with the key, and sends four thugs to stop the
        saw. Velvet's crowd is a thousand strong.</li> <li><strong>11.30.</strong> Pip goes home. The thugs take the
        Winding Room with the cable half cut. Ballast is on its hands and knees.</li> <li><strong>Midnight.</strong> A
        bell goes <em>ting</em>. Ballast is gone, and nine floors after it. Velvet describes it beautifully.</li>
        </ul>
  - _id: pagePlaces000000
    name: The Places
    type: text
    text:
      format: 1
      content: >-
        <p>@UUID[Compendium.sorceries.street-places.Item.plCountingHouse0]{The Counting House} <strong>(pool
        0).</strong> Tallow is in the glass office until eleven, with two
        @UUID[Compendium.sorceries.street-foes.Actor.foeDoorstepThug0]{Doorstep Thugs} on the stairs and a
        @UUID[Compendium.sorceries.street-foes.Actor.foeMeterHound000]{Meter Hound} under the desk. Debtors and buyers
        are shown straight up. Mages can spend the Mana that they bring, but there is none to seize. The clerks
        haven't been paid since spring.</p> <p>@UUID[Compendium.sorceries.street-places.Item.plWindingRoom000]{The
        Winding Room} <strong>(pool 8).</strong> Two
        @UUID[Compendium.sorceries.street-foes.Actor.foeKeyholderAppr]{Keyholder Apprentices} work the saw while
        Mortice times them, and a @UUID[Compendium.sorceries.street-foes.Actor.foeGutterGunner0]{Gutter Gunner} covers
        the stairs. The brake moves once it has been fed 12 Mana, from any number of hands. Then someone must ride the
        lever down: save Body or take 1d6 damage, though it closes either way. Mortice will put in her own 5 if the
        mages go first; the apprentices keep theirs, and keep sawing.</p>
        <p>@UUID[Compendium.sorceries.street-places.Item.plStudioB0000000]{Studio B} <strong>(pool 6).</strong>
        Velvet's price for a call to the lift is one shameful secret each, live on air.
        @UUID[Compendium.sorceries.street-foes.Actor.foeOperator00000]{The Operator} answers on the first ring. It
        will stop at any floor that is named correctly, and mentions, if asked, that it has never been Outside: it
        only serves the building. It doesn't offer the floors' names, but says that one is written on its
        counterweight.</p> <p>@UUID[Compendium.sorceries.street-places.Item.plBallast0000000]{Ballast} <strong>(pool
        3).</strong> Getting in takes a spell, or a Body save in Pip's vent (on a failure, leave your gear behind).
        Getting everyone out takes a proper hole, an hour, and a Psyche save to shift Pip's gran, without whom half
        the street won't budge. Her doorstep is an iron plate: IN EMERGENCY ASK FOR HABERDASHERY. The pub's phone was
        torn out at teatime, but could be mended.</p>
        <p>@UUID[Compendium.sorceries.street-places.Item.plGrandLobby0000]{The Grand Lobby} <strong>(pool 6).</strong>
        Candles, pilgrims, and a rope held by four
        @UUID[Compendium.sorceries.street-foes.Actor.foeDoorstepThug0]{Doorstep Thugs}. From eleven, Tallow and his
        twelve passengers wait inside it. The key works only here, and turning it is a full action. If it comes to a
        fight at midnight, roll initiative: the lift lands at the end of round four. Area Maleficence hits the
        crowd.</p>
  - _id: pageHowItMayEnd0
    name: How It May End
    type: text
    text:
      format: 1
      content: >-
        <ul> <li><strong>The key is turned, or the brake closes.</strong> The lift stops and Ballast lives, stooping.
        The street is the mages' turf, with a room over the pub. Tallow owes twelve dangerous people a refund, and
        bills the mages for it.</li> <li><strong>Someone asks for Haberdashery.</strong> The lift goes back up to a
        floor that is on no map, and Ballast sinks home. If it went out on air, every gang in Tower now wants the
        mages who can give orders to Lift Nine.</li> <li><strong>The cable is cut.</strong> Ballast drops, and thirty
        die unless they were got out or warned to lie on their mattresses. Mortice goes to every funeral. The lift
        falls through the lobby to @UUID[Compendium.sorceries.street-places.Item.plPlatformNought]{Platform Nought},
        and leaves a hole that anyone could climb down.</li> <li><strong>The lift lands.</strong> Unless the floors
        above Ballast were cleared, the district digs for a month. Tallow steps in, learns that it doesn't go Outside,
        and looks round for someone to blame.</li> </ul> <p><strong>The cap, and a Level.</strong> However the lift
        comes to rest, its emergency door opens in the nearest wall.
        @UUID[Compendium.sorceries.street-foes.Actor.foeOperator00000]{The Operator} leans out, takes off its cap and
        asks whether anyone has come to relieve it. Each mage who wears the cap for a minute feels every floor of
        Tower at once, and <strong>gains a Level</strong>. The Operator walks off into the rain. From then on,
        whenever somebody rings for Lift Nine, one of them has to go.</p> <p>If they all refuse, it nods and asks the
        next person. That is Tallow if he is there, and otherwise Pip.</p> <p><strong>After tonight.</strong>
        Five gangs have noticed the mages. Open <strong>Factions</strong> in the Actors tab, mark those that they have
        met as known, and move each one's standing. At every downtime, tick the clocks of two gangs that the mages
        left alone. Each gang's sheet says what happens when one is full.</p>
