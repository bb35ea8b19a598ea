_id: awSitAssize00000
name: The Assize of Wonders
flags: { sorceries: { situation: true } }
pages:
  - _id: awSitAssizePage1
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>Play this once the Neonate has worked two or three wonders in public. A
        @UUID[Compendium.sorceries.awakening-foes.Actor.npBailiff0000000]{Bailiff} brings a paper, and for once takes
        nothing away: show the players
        @UUID[Compendium.sorceries.awakening-situations.JournalEntry.awHandSummons000]{A Summons}. Before you do, ask
        them which of the Neonate's spells the town talks about most, and how the story has grown.</p> <p><strong>What
        is happening.</strong> Somebody has confessed to all of it.
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfZenobie000000]{The Marvellous Zenobie}, a fairground
        conjuror, has never had such notices. The Neonate is called only as a witness, and need only say <em>yes, it
        was her</em> to be safe for life.</p> <p><strong>Who wants her.</strong>
        @UUID[Compendium.sorceries.awakening-factions.Item.awFacCourt000000]{The Debtors' Court} claims her as wreck,
        since the magic came out of the river.
        @UUID[Compendium.sorceries.awakening-factions.Item.awFacOffice00000]{The Office of Wonders} has sent
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfAumery0000000]{Prior Aumery} to put her out. His
        extinguisher takes the brightest thing in a person. From a sorcerer that is the magic; from Zenobie it will be
        Zenobie.</p> <p><strong>Who knows.</strong>
        @UUID[Compendium.sorceries.awakening-foes.Actor.npReeveCalloway0]{Reeve Ostrander} knows quite well that the
        girl is a fraud, and paid for her costume. She means to lose the case, let the extinguisher be raised, and see who
        stands up. Whoever does will have confessed before a court, and her claim is drawn up with the name left
        blank.</p>
  - _id: awSitAssizePage2
    name: The Night Before
    type: text
    text:
      format: 1
      content: >-
        <p>There is time for three of these. Each can win one thing to use at the hearing, which is worth an Advantage
        there.</p> <p><strong>The lock-up.</strong> Zenobie is signing playbills. She thinks that snuffing is a
        ceremony, and plans to faint. Winning an Interrogation gets the dressmaker's bill, made out to the Court.
        Breaking her out is only [[/request awakening.roll attribute=resourcefulness dc=9]]{Resourcefulness against DC
        9}, but she owes for the costume, and
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfArrears000000]{the Arrears} will be on her trail by
        dawn.</p> <p><strong>The Prior's lodging.</strong> He pours tea, and answers everything truthfully, including
        how many died at each awakening that he reached too late. A placid woman carries his bag, and stands wherever
        she is left. [[/request awakening.roll attribute=resourcefulness dc=12]]{Resourcefulness against DC 12}
        notices her practising a coin trick, with no coin.</p> <p><strong>The quay.</strong>
        @UUID[Compendium.sorceries.awakening-foes.Actor.npSisterFerrule0]{Sister Vigilia} has been ordered to keep
        silent, and is throwing stones at the river. She knows a rule that has not been used in ninety years: any
        twelve householders may stand surety for a Neonate, and forfeit their houses if harm is done.</p>
        <p><strong>The Slack Water.</strong> @UUID[Compendium.sorceries.awakening-factions.Item.awFacPlates00000]{The
        Forty Plates} have eleven houses between them. The twelfth must come from
        @UUID[Compendium.sorceries.awakening-factions.Item.awFacVestry00000]{the Vestry}, or from a Meaningful NPC who
        has reason to say no.</p> <p><strong>The barber's.</strong>
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfSillitoe00000]{Advocate Sillitoe} is having his wig
        dressed, with both of his clients' letters in one pocket. Lifting them is an opposed roll against his
        Knowledge.</p>
  - _id: awSitAssizePage3
    name: The Hearing
    type: text
    text:
      format: 1
      content: >-
        <p>Use @UUID[Compendium.sorceries.awakening-scenes.Scene.awSceneWoolHall0]{The Wool Hall}.
        @UUID[Compendium.sorceries.awakening-foes.Actor.npCanonMerrow000]{Canon Merrow} presides, wretchedly. Forty
        candles stand in a ring on the floor, tended by two
        @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfTaper00000000]{Taper Novices}, and their flames lean
        towards magic. The witness stand is just outside the ring.</p> <ul> <li><strong>The performance.</strong>
        Zenobie makes the candles bow, with threads. The town is enchanted. The Prior has seen the threads, but the
        flames were leaning before she began, and he thinks that she is hiding a true gift behind a false one.</li>
        <li><strong>The witness.</strong> Keeping the flames upright from so near is [[/request awakening.roll
        attribute=iq dc=12]]{IQ against DC 12}; on a failure, one novice sees, and says nothing yet. Sillitoe
        Interrogates the Neonate: <em>Where were you standing? What did it feel like? Was it her?</em> Offer a
        [[/request awakening.draw kind=guided]]{Guided Choice} before the last answer.</li> <li><strong>The
        verdict.</strong> Sillitoe loses, with a bow. Zenobie kneels, winks at the gallery, and the extinguisher comes
        down. It takes a hundred breaths. At thirty she stops smiling, and at sixty she asks where she is.</li> </ul>
        <p><strong>What could work.</strong> Proving her a fraud, without saying who is not, is [[/request
        awakening.roll attribute=audacity dc=15]]{Audacity against DC 15}: she will live, and never forgive it. Owning
        the magic, or choosing to [[/act awakening.channel]]{Channel the Mystic}, saves her at once, and both claims
        fall on the Neonate. Twelve sureties defeat both. The dressmaker's bill or Sillitoe's letters sink the
        Reeve's, and asking the Prior about the woman with his bag stays his hand. Anyone may demand trial by combat,
        and meet @UUID[Compendium.sorceries.awakening-bestiary.Actor.awfBrisance00000]{Captain Brisance}. If it comes
        to a brawl, the hall is full of wool and candles.</p> <p><strong>Afterwards.</strong> If the Reeve wins, give
        the Neonate a @UUID[Compendium.sorceries.awakening-items.Item.itDebtorsCollar0]{Debtor's Collar} with no sum
        on it, and fill <em>The Neonate has a page</em>. If they owned the magic, tick <em>The file is complete</em>
        three times, and let their Legend stand for a roll anywhere in town. If they kept silent, empty both of those clocks.
        The Prior leaves on the morning coach, and two women carry his bags.</p>
