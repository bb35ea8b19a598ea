_id: starterRiverRuns
name: The River Runs Uphill
pages:
  - _id: pageTheHook00000
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>Start at dusk in the pawnshop of @UUID[Compendium.sorceries.ancient-foes.Actor.foePegDunnock000]{Peg Dunnock},
        in Tanner's Reach. The Reach is on a hill, and it is flooding from the top. Ask each player what their sorcerer
        came to buy, and what they are standing on to keep dry.</p> <p><em>"It came up the steps at noon, like a cat.
        The council says it's a burst main. There's a pike in my airing cupboard. Three hundred people won't leave,
        and by dawn it will be over the bedrooms."</em></p> <p><strong>What is happening.</strong> @UUID[Compendium.sorceries.ancient-foes.Actor.foeAldermanCrake]{Alderman
        Crake} cheated the river out of a tooth, and with it finished a Second Circle Working that makes her run uphill.
        When the Reach is condemned he will buy it for a marina. Countermagic can't touch a Working. It must be undone,
        which takes knowing it well and holding reagents that are its opposite.</p> <p><strong>Three leads.</strong>
        Give them all at once:</p> <ul> <li>The old pumping station has been shut since 1928, and its chimney is smoking.</li>
        <li>Something is weeping under Gallows Bridge, loudly enough to set off car alarms.</li> <li>The alderman
        is giving a dinner tonight, with a model of the Reach as its centrepiece. The model has boats in it.</li>
        </ul> <p><strong>A first spell.</strong> As they leave, a bus full of people slides backward into the water.
        Any school can help, and a spell that takes three successes will do. Show the players their odds, and let them learn what a roll
        costs. A @UUID[Compendium.sorceries.ancient-foes.Actor.foeGutterHound00]{Gutter Hound} notices, and howls:
        [[/request ancient.roll attribute=perception ability=alertness difficulty=6]]{Perception + Alertness} tells
        where from.</p>
  - _id: pageThreePlaces0
    name: Three Places
    type: text
    text:
      format: 1
      content: >-
        <p><strong>Gallows Bridge.</strong> @UUID[Compendium.sorceries.ancient-foes.Actor.foeOldMotherLode]{Old Mother
        Lode} is being dragged up the hill by her own jaw. She trusts nobody in a good coat. Anyone who eases the
        pain or makes her laugh ([[/act ancient.roll attribute=charisma ability=empathy difficulty=7]]{Charisma + Empathy})
        learns about the card game, and that her half of the contract lets her keep Crake
        if the Working ever fails. She coughs up a @UUID[Compendium.sorceries.ancient-gear.Item.rgDrownedBellCla]{Drowned
        Bell Clapper} as a token.</p> <p><strong>The dinner.</strong> One @UUID[Compendium.sorceries.ancient-foes.Actor.foeHiredGuard000]{Hired
        Guard} at each door, forty guests, and @UUID[Compendium.sorceries.ancient-foes.Actor.foeSisterCinder0]{Sister
        Cinder} bored by the buffet. Crake wears the tooth on his chain. The model is the Working's plan: ten minutes
        alone with it, or Clairvoyance with Clarity 3, counts as investigating it. His insurance, a second @UUID[Compendium.sorceries.ancient-gear.Item.rgBottledDrought]{Bottled
        Drought}, is in the drinks cabinet. If he is accused, he smiles and begins to shape. Use <strong>Who noticed?</strong>
        to let the players counter him.</p> <p><strong>The pumping station.</strong> @UUID[Compendium.sorceries.ancient-foes.Actor.foeTheDrownedShi]{The
        Drowned Shift} work the engines backward, while a @UUID[Compendium.sorceries.ancient-foes.Actor.foeBrassBailiff0]{Brass
        Bailiff} holds the door with a writ for "persons unknown". The foreman's log explains the whole Working to
        anyone who can make it out
        ([[/request ancient.roll attribute=intelligence ability=investigation difficulty=6]]{Intelligence + Investigation}), and that also counts as investigating. The works whistle is on the roof, with a gull
        nesting in it. The station is a master's workshop.</p>
  - _id: pageTurningTheRi
    name: Turning the River
    type: text
    text:
      format: 1
      content: >-
        <p>Once the players have investigated, open <em>Enchant the Land</em> on the sheet of Crake in the Actors tab, and tick <strong>Investigated</strong>.
        They can now use [[/act ancient.unmake]]{Undo a Working}.</p> <p>Anything of thirst, salt or boundaries is dissonant.
        Peg has nine measures of @UUID[Compendium.sorceries.ancient-gear.Item.rgDesertSalt0000]{Desert Salt} and a
        @UUID[Compendium.sorceries.ancient-gear.Item.rgBottledDrought]{Bottled Drought}, and will part with the bottle
        only for a promise that costs something.</p> <ul> <li>A Second Circle roll needs one magical reagent. It weakens
        the Working, and the water stops rising. One more roll, of any Circle, then finishes the job.</li> <li>A Third
        Circle roll destroys it at a stroke, but takes three magical reagents. Peg has one and Crake another; the
        third must be found or made.</li> </ul> <p>Crake feels the first attempt, whatever its result, and arrives
        in ten minutes with whoever he has left. Make that the last scene, and call for
        [[/request ancient.initiative]]{initiative}.</p> <p><strong>If they win,</strong> the
        river goes home all at once, and takes Crake along unless somebody pleads for him. She leaves her tooth as
        payment. <strong>If dawn comes first,</strong> the Reach is a lake with three hundred people on its roofs,
        all looking at the sorcerers. That is a good reason for a Working of their own.</p>
