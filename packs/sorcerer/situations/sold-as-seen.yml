_id: sorcSitSoldSeen0
name: Sold as Seen
flags:
  sorceries:
    situation: true
pages:
  - _id: sorcSitSoldSeep0
    name: What Is Going On
    type: text
    text:
      format: 1
      content: "<p>Colm Ackroyd died at St Brannock's last winter, asking that somebody keep his wife warm. His overcoat
        heard. For eight months @UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcKeepHerWarm0]{Keep Her Warm}
        kept Beryl rosy and content, though she no longer knows what year it is, and it took the heat from the rest
        of the house. In August her grandson Gwilym, who is six, lost two fingers in his sleep.</p> <p>So
        @UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcLorraineAckr]{Lorraine Ackroyd} took the coat off her
        mother and gave it to @UUID[Compendium.sorceries.sorcerer-factions.Item.sorcFacGorringe0]{Gorringe &amp;
        Strachan}. Beryl hasn't stopped shivering since. She has been admitted with a temperature that no blanket
        will raise, and has about a week. The coat is Lot 41, on Saturday night.</p> <p>This follows <em>Visiting
        Hours</em>, however that ended. Show the players
        @UUID[Compendium.sorceries.sorcerer-situations.JournalEntry.sorcHandoutLots0]{the catalogue}, which has come
        to each sorcerer by post. The sale is in
        @UUID[Compendium.sorceries.sorcerer-scenes.Scene.sorcSceneBethel0]{the saleroom}.</p> <h2>Who wants
        what</h2><ul> <li>@UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcMalcolmGorri]{Malcolm Gorringe}
        wants a record price, and takes more than money: a year, a knack, a person's good opinion of you. His gavel,
        @UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcGoingGoing00]{Going Going}, wants two of the
        sorcerers bidding against each other. A pair of
        @UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcClearanceMan]{Clearance Men} mind the doors.</li>
        <li>@UUID[Compendium.sorceries.sorcerer-factions.Item.sorcFacFriends00]{The Friends of St Brannock's} want
        the coat for their oldest members, and have a ward full of people who wouldn't miss the heat. A
        @UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcLadyVisitor0]{Lady Visitor} bids for them. If
        @UUID[Compendium.sorceries.sorcerer-foes.Actor.MrsGarland000000]{Mrs Garland} lost her demon, she comes
        herself.</li> <li>@UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcDeniseSugden]{Denise Sugden}, of
        @UUID[Compendium.sorceries.sorcerer-factions.Item.sorcFacNextOfKin]{The Bereaved}, thinks that her husband is
        Lot 17. She has a @UUID[Compendium.sorceries.sorcerer-gear.Item.gPetrol000000000]{can of petrol} in the
        yard, and hasn't told the group.</li>
        <li>@UUID[Compendium.sorceries.sorcerer-factions.Item.sorcFacNights000]{Nights} want Beryl to die wanting
        nothing, and all that she wants is Colm's coat. They have raised two hundred and six pounds.</li>
        <li>Lorraine wants it gone. She also visits her mother every day, and listens to her teeth.</li>
        <li>@UUID[Compendium.sorceries.sorcerer-bestiary.Actor.sorcRememberMe00]{Remember Me} is Lot 30, and has
        already got into the girl who does the tickets. It wants to be bought by someone with a happy
        childhood.</li> </ul>"
  - _id: sorcSitSoldSeep1
    name: Kickers
    type: text
    text:
      format: 1
      content: <p>Offer these to anyone whose Kicker is resolved, and let them change whatever they like. For a sorcerer
        of the table's own, put something from the centre of their diagram in the catalogue.</p><ul>
        <li><strong>Ruth.</strong> Her new patient is dying of cold in a heated room, and has mistaken Ruth for her
        daughter. She keeps asking what she did wrong, to have it taken away.</li> <li><strong>Felix.</strong> Lot
        22 is his teacher's metronome. He was at the bedside, and has always told people that the old man said
        nothing.</li> <li><strong>Dolores.</strong> She has been told to charge Lorraine with neglect by Monday. The
        only evidence that would clear her is a coat.</li> <li><strong>Jonah.</strong> Lot 58 is the contents of his
        shop. The vendor is given as his executor.</li> </ul> <h2>Their demons</h2><p>Each was somebody's last wish,
        and has never before been in a room with sixty others, wrapped in tissue and priced. Decide which is
        frightened, which wants to know its estimate, and which sees someone it knew.</p>
  - _id: sorcSitSoldSeep2
    name: Bangs
    type: text
    text:
      format: 1
      content: "<p>Use them in any order, and drop any that the players outrun.</p><ul> <li>Lorraine asks a sorcerer to
        buy the coat and destroy it. An hour later she rings back, from the ward, and asks them to bring it, just
        for one night.</li> <li>Gwilym, waiting in the car, asks whether Nana is cold because he told.</li>
        <li>Gorringe will withdraw the lot, as a favour, for the loan of a sorcerer's demon over the weekend. The
        demon would like to go.</li> <li>The bidding passes what money can do. Gorringe asks what else the sorcerer
        has, and the gavel tells the room.</li> <li>Lot 17 speaks as Denise is unscrewing the cap. Her husband's
        last wish was about another woman, and only the sorcerer standing nearest caught the name.</li> <li>A heel
        scuffs the chalk. The coat is on the nearest person who shivered, somebody a sorcerer brought, and it is
        walking them to the hospice.</li> <li>Beryl has a clear ten minutes, and asks what happened to the little
        boy's hand.</li> </ul> <h2>Dice</h2><p>Gorringe has the coat Contained: switch that on, on its sheet. Once
        it is loose, click <strong>Time passes</strong> each night until somebody Binds it. Telling which lots are
        awake is [[/request sorcerer.roll score=lore against=3]]{Lore against 3 dice}. Its True Name is what Colm
        said each night as he did up her top button, and Beryl still answers to it.</p> <p>Call for a [[/request
        sorcerer.check]]{Humanity check} when someone bids with another person's grief, or decides who can spare the
        heat without asking them. Offer a [[/request sorcerer.gain]]{gain} to whoever sits beside Beryl and the coat
        all night, and lets it take the warmth from them. It attacks as usual.</p>"
