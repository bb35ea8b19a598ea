_id: starterDrownBell
name: The Drowned Bell
pages:
  - _id: pgLowVesper00000
    name: Low Vesper
    type: text
    text:
      format: 1
      content:
        "<p>Seven years ago the river rose at night. The town's new bell cracked at the first stroke, the alarm was
        never heard, and forty people drowned along with the parish on the far bank. The belfry still stands out
        there, up to its louvres in water.</p> <p>Last night the bell rang. Everyone heard it. The Neonate heard their
        own name.</p> <p>Any of the ready characters belongs here. For one of your own, lay the spread first, then
        ask: <em>whom did you lose in the flood, or whom did you fail?</em> Wherever the cards disagree with these
        pages, the cards are right.</p>"
  - _id: pgWhatIsGoingOn0
    name: What Is Going On
    type: text
    text:
      format: 1
      content: <ul><li>@UUID[Compendium.sorceries.awakening-foes.Actor.npCanonMerrow000]{Canon Merrow} sold the tin that
        should have made the bell sound. He has hired a barge to raise it at dawn, two days from now, and melt it
        down.</li> <li>@UUID[Compendium.sorceries.awakening-foes.Actor.npReeveCalloway0]{Reeve Ostrander} can prove
        that, and prefers to go on being paid. A Neonate would be worth more to her than a Canon.</li>
        <li>@UUID[Compendium.sorceries.awakening-foes.Actor.npTheSextonBelow]{The Sexton Below} is still trying to
        ring the alarm. The Neonate's magic has woken him. Each night that he rings, the river climbs one street.</li>
        <li>@UUID[Compendium.sorceries.awakening-foes.Actor.npSisterFerrule0]{Sister Vigilia} arrives on tomorrow's
        coach to find out who is responsible.</li></ul> <p><strong>A Game Goal to offer:</strong> let the drowned of
        Low Vesper rest, and decide what the living are owed.</p>
  - _id: pgAFirstChapter0
    name: A First Chapter
    type: text
    text:
      format: 1
      content: "<p><strong>The Slack Water, at breakfast.</strong> There is an inch of river on the floor.
        @UUID[Compendium.sorceries.awakening-foes.Actor.npMotherEel00000]{Mother Eel} shows the Neonate forty plates,
        licked clean, and asks what they heard last night. She answers freely about the flood; about the Canon, it
        takes an Interrogation.</p> <p><strong>The quay.</strong> A
        @UUID[Compendium.sorceries.awakening-foes.Actor.npBailiff0000000]{Bailiff} is seizing boats for the salvage,
        while a @UUID[Compendium.sorceries.awakening-foes.Actor.npWharfRat000000]{Wharf Rat} and his friends dare each
        other out along the mooring chain. One falls, and something under the water takes him gently by the ankle.
        Reaching him is [[/request awakening.roll attribute=nerve dc=12]]{Nerve against DC 12}. This is the moment to [[/act awakening.channel]]{Channel the Mystic}, with half the town as
        onlookers.</p> <p><strong>The invitation.</strong> By dusk both the Canon and the Reeve have sent for the
        Neonate, for the same hour. Whoever is kept waiting acts: draw a Situation to learn how.</p> <p><strong>The
        belfry, at midnight.</strong> Getting there unseen is [[/request awakening.roll attribute=resourcefulness dc=9]]{Resourcefulness against DC 9}. The Sexton asks one thing:
        <em>did they all get out?</em> Offer a [[/request awakening.draw kind=guided]]{Guided Choice} before the Neonate replies. A lie is Audacity against his
        Knowledge, and buys one quiet night. The truth, told without something to offer him, starts a fight that he
        will Petition to end as soon as anyone speaks a drowned person's name.</p> <p>Draw a Checkpoint in private as
        early as you can, and read it for who else was in the belfry that night. Turn it face up as the bell stops,
        and end the Chapter.</p> <p>The Sexton and Sister Vigilia start out unknown. When one of them appears, click <strong>Known to players</strong> on their sheet.</p>"
