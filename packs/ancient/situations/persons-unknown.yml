_id: anSitPersons0000
name: Persons Unknown
flags: { sorceries: { situation: true } }
pages:
  - _id: anSitPersonPage0
    name: Served
    type: text
    text:
      format: 1
      content: >-
        <p>Start at breakfast, as the letter box begins to buzz.
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeWasps0000000]{Writ Wasps} pour in and sting until
        somebody signs for them, and then lie down together as
        @UUID[Compendium.sorceries.ancient-situations.JournalEntry.anHandoutWrit000]{A Writ, Still Warm}. Show it to
        the players, and let them keep it in front of them all evening.</p> <p><strong>What is happening.</strong>
        Crake's Working had planning permission, in brass, and meddling with it was an offence.
        @UUID[Compendium.sorceries.ancient-factions.Item.anFacPartners000]{The Waterfront Partnership} can't repay its
        loan from @UUID[Compendium.sorceries.ancient-factions.Item.anFacAssize00000]{The Brass Assize}, so it has laid
        a complaint: if the sorcerers are convicted, their schools are sold to clear the debt. The court has already
        taken @UUID[Compendium.sorceries.ancient-foes.Actor.foePegDunnock000]{Peg Dunnock} as surety, and her shop is
        shut for the first time in fifty years.</p> <p><strong>The writ has three mistakes.</strong> Let the players
        find them by reading. If they are stuck, [[/act ancient.roll attribute=intelligence ability=law
        difficulty=8]]{Intelligence + Law} points to the paragraph of one.</p> <ul> <li>September has no thirty-first
        day.</li> <li>The damages come to ninety years, not a hundred.</li> <li>The witness swears to what he saw with
        his living eyes, and he drowned in 1928.</li> </ul> <p><strong>Before dusk,</strong> they can do two things.
        @UUID[Compendium.sorceries.ancient-foes.Actor.foeTheDrownedShi]{The Drowned Shift's} foreman will admit that
        he signed what he was given, if someone promises him the end of his shift.
        @UUID[Compendium.sorceries.ancient-factions.Item.anFacMutual00000]{The Reach Mutual} can pack the gallery, for
        2 extra dice on one speech. @UUID[Compendium.sorceries.ancient-foes.Actor.foeOldMotherLode]{Old Mother Lode}
        will testify that she was cheated, if they can get a river into a witness box. And
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeInspector000]{Inspector Gwenda Maddrell} is outside in a
        parked car: she has followed the wasps, and would love to see a court that can hold a sorcerer.</p>
  - _id: anSitPersonPage1
    name: The Hearing
    type: text
    text:
      format: 1
      content: >-
        <p>Open @UUID[Compendium.sorceries.ancient-scenes.Scene.anSceneHolder000]{Number Two Gasholder}. The floor is
        a brass model of the heavens, and it turns. The defendants stand on the green sun in the middle,
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeJudge0000000]{Justice Escapement} sits to the north, and
        Peg is in the cage to the east, pricing it. A
        @UUID[Compendium.sorceries.ancient-foes.Actor.foeBrassBailiff0]{Brass Bailiff} stands on each of the three
        rings. Each mistake that is read out sends one away to have the writ corrected.</p>
        <p>@UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeCounsel00000]{Lysander Ferreby-Osei} prosecutes. He puts
        three questions, each to a different sorcerer if he can:</p> <ol> <li><em>"Who gave you leave to decide which
        way a river runs?"</em></li> <li><em>"Name one person who is worse off for your magic. Take your time; I have
        a list."</em></li> <li><em>"If the court lets you go, will you do it again?"</em></li> </ol> <p>Each answer is
        [[/act ancient.roll attribute=charisma ability=expression difficulty=7]]{Charisma + Expression}, and the
        defence needs <strong>six successes</strong> in all. The Justice ticks at a lie, and that answer scores
        nothing. A truth that hurts to say gets 2 extra dice. Each witness who speaks for them is worth two successes,
        but Ferreby-Osei shapes Mind Control on the first: [[/request ancient.roll attribute=perception
        ability=awareness difficulty=6]]{Perception + Awareness} notices, and to counter him is perfectly in
        order.</p> <p><strong>Exhibit A</strong> is in the crate to the west:
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeBotch0000000]{A Botch, Walking}, swept up from the
        Reach. Make it a spell that one of the players really lost, if you can. It gets out during the second
        question. Finishing it in open court is worth two successes, and killing it loses one.</p>
  - _id: anSitPersonPage2
    name: The Verdict
    type: text
    text:
      format: 1
      content: >-
        <p><strong>With six successes,</strong> they are acquitted, and awarded costs: an
        @UUID[Compendium.sorceries.ancient-gear.Item.rgEmberOfTheGree]{Ember of the Green Sun}. Empty <em>The file on
        the circle is complete</em>, and tick <em>The Assize forecloses on the Partnership</em> twice. Ferreby-Osei
        stays at ninety-nine, and asks them quietly whether they take clients.</p> <p><strong>With all three
        mistakes,</strong> they may also put it to the Justice that it sealed a bad writ. That is an error in law, and
        it stops. So does every contract that it enforces, for a year and a day, including some that were keeping
        things shut.</p> <p><strong>If they are convicted,</strong> each must give up a school or serve as the court's
        officer in three cases. The first is an eviction: a
        @UUID[Compendium.sorceries.ancient-bestiary.Actor.anBeWreckers0000]{Wrecking Gang} is waiting for them in the
        Reach.</p> <p><strong>If they fight or run,</strong> call for [[/request ancient.initiative]]{initiative}. At
        the end of each round the rings turn: move everyone on one a quarter of the way round, clockwise. More wasps
        nest over the door. Any @UUID[Compendium.sorceries.ancient-gear.Item.rgPrisonKey00000]{Prison Key} opens the
        cage, and the prosecutor has one. Nobody can teleport out while the Justice's <em>Seal a Building</em> stands.
        Its terms are engraved round the wall, so a turn spent reading them makes it <strong>Investigated</strong>,
        and [[/act ancient.unmake]]{Undo a Working} then takes three reagents of roads, doors or escape. Once over the
        threshold they are safe until a correct writ is drawn: set the file's clock two ticks from full.</p>
