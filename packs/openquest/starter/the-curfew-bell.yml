_id: curfewBell000000
name: The Curfew Bell
pages:
  - _id: hook000000000000
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>For three nights, a bell has rung somewhere in Tallow Stairs, and a whole household has dropped asleep
        where it stood. They wake at noon, robbed. Last night two of them didn't wake.</p> <p>Begin at dusk in the
        pawnshop of @UUID[Compendium.sorceries.openquest-foes.Actor.gudgeon000000000]{Mother Gudgeon}. Ask each player
        what their character has in pawn. She lays those things on the counter, and keeps her hand on them.</p> <p><em>“A
        handbell went out of my strongroom on Monday. By Sunday the Pricker will have traced it here, and he'll want
        a list of my customers. Bring it back, or bring me the pieces.”</em></p> <p><strong>What is happening:</strong>
        @UUID[Compendium.sorceries.openquest-foes.Actor.vesper0000000000]{Doctor Compline} needs deep sleepers, so that
        he can walk their dreams. His apprentice @UUID[Compendium.sorceries.openquest-foes.Actor.linnet0000000000]{Linnet
        Gall} rings @UUID[Compendium.sorceries.openquest-talismans.Item.bell000000000000]{the Curfew Bell} for him
        once a night, which is as fast as it recharges. The robberies are only a blind.</p> <p><strong>The clock:</strong>
        The bell rings at ten. Compline is out of his body from dusk until midnight. Allow an hour for each place, and
        use <strong>Pass time</strong>, so that spells run out.</p>
  - _id: leads00000000000
    name: Three Leads
    type: text
    text:
      format: 1
      content: >-
        <p><strong>The dead house:</strong> The two who never woke are a cooper and his wife, thirty years old, with
        white hair. Asked what they saw, either corpse says: <em>the doctor, in the dream, taking down the clocks.</em>
        Without Question, [[/request openquest.test skill=healing]]{Healing} finds a physician's sleeping draught on their breath, and the coroner knows who
        prescribes it.</p> <p><strong>The river stairs:</strong> Four @UUID[Compendium.sorceries.openquest-foes.Actor.mudlark000000000]{mudlarks}
        are sharing out spoons. They have wax in their ears, so they are easy to surprise:
        [[/request openquest.test skill=deception difficulty=50]]{Deception, at +50%}. Beaten or bought, they
        name the old bell foundry, and tonight's house: the foundling home in Wick Lane.</p> <p><strong>Wick Lane:</strong>
        @UUID[Compendium.sorceries.openquest-foes.Actor.pricker000000000]{Pricker Habakkuk} has guessed the house too,
        and waits outside with three @UUID[Compendium.sorceries.openquest-foes.Actor.watchman00000000]{watchmen}.
        He will gladly take help, and he watches his helpers closely. Anyone who casts with words or gestures here
        needs Deception against his Perception.</p> <p><strong>At ten:</strong> Linnet comes over the roofs, and starts
        to ring. The bell takes a full minute: put her in the tracker, call for
        [[/request openquest.initiative]]{initiative}, click <strong>Use</strong>, and give the players
        twelve rounds to climb three storeys, with [[/request openquest.test skill=athletics]]{Athletics} for each.
        One blow may break the spell. One kind word may do more.</p>
  - _id: foundry000000000
    name: The Foundry
    type: text
    text:
      format: 1
      content: >-
        <p>Any sorcerer can [[/act openquest.sense]]{sense} Compline from the street. His body lies in a hammock over the casting pit, with @UUID[Compendium.sorceries.openquest-talismans.Item.poker00000000000]{a
        poker} across its chest and a @UUID[Compendium.sorceries.openquest-foes.Actor.hound00000000000]{slag hound}
        beneath. Cast his House Calls before the players arrive, so that he is Projecting; he has the points to spare.</p>
        <p><strong>Before midnight:</strong> A sorcerer can <strong>Assail</strong> his spirit, point for point. He
        has more than any one of them, but not more than two. He feels the first blow, answers in kind, and is back
        in his body three rounds later.</p> <p><strong>After midnight:</strong> He is awake, a year younger for every
        sleeper, and happy to talk. He offers to teach Live to anyone who will ring the bell tomorrow.</p> <p><strong>The
        bell:</strong> It is worth seven permanent Magic Points to the sorcerer who destroys it, at −50%. A fumble
        rings it. Mother Gudgeon wants it, Habakkuk wants whoever is holding it, and four hours is a long time to sit
        still in Tallow Stairs. End the evening on that choice.</p> <p><strong>After tonight:</strong> Four factions have
        noticed the party. Open <strong>Factions</strong> in the Actors tab, and move each one's standing. Between
        adventures, tick a clock of two that the party left alone. <em>Whoever Is Absent Is Dead</em> comes next.</p>
