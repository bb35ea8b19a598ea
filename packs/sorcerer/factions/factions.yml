- _id: sorcFacFriends00
  name: The Friends of St Brannock's
  type: faction
  img: systems/sorceries/icons/sorcerer/flowers.svg
  system:
    game: sorcerer
    description: <p>They run the raffle, the library trolley and the rota for sitting with those who have nobody. No
      patient of St Brannock's has died unattended since 1974, or unrecorded.</p>
    notes: "<p>The committee is a circle of sorcerers, and the rota is how they choose their demons. Lately they have
      taken to prompting: a well-timed question can turn a wish for a glass of water into something useful. Mrs
      Garland has one point of Humanity left, and each of the others has privately bought a hat.</p> <p>A full clock
      is a Bang:</p> <ul> <li><strong>A wish is made to order.</strong> Someone on a sorcerer's diagram is admitted,
      and a Lady Visitor has been with them all afternoon. They have begun to talk about what they would like done
      to the sorcerer.</li> <li><strong>The chair falls vacant.</strong> Mrs Garland spends her last point of
      Humanity, and is delightful. The committee offers a sorcerer her seat, and with it the power to end the
      prompting, or to choose who is prompted.</li> </ul>"
    wants: First refusal on every last wish in the city.
    wantsRevealed: false
    standing: civil
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.sorcerer-foes.Actor.MrsGarland000000
        kind: person
        name: Mrs Garland
        note: Chairs the committee, and has never needed a vote.
        revealed: true
      - uuid: Compendium.sorceries.sorcerer-bestiary.Actor.sorcLadyVisitor0
        kind: person
        name: Lady Visitor
        note: Nine of them, in shifts.
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-foes.Actor.HiredMuscle00000
        kind: person
        name: Hired Muscle
        note: In the accounts as gardening.
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacNights000
        kind: faction
        name: Nights
        note: They keep granting things. It is such a waste.
        standing: hostile
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacGorringe0
        kind: faction
        name: Gorringe & Strachan
        note: Takes what the committee doesn't want, and sends a hamper.
        standing: civil
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacNextOfKin
        kind: faction
        name: The Bereaved
        note: The Friends pay for their biscuits, and read their minutes.
        standing: wary
        revealed: false
    clocks:
      - id: prompt
        name: A wish is made to order
        size: 6
        revealed: false
      - id: chair
        name: The chair falls vacant
        size: 4
        revealed: false
    ticks:
      prompt: 2
      chair: 1
- _id: sorcFacNights000
  name: Nights
  type: faction
  img: systems/sorceries/icons/sorcerer/candle-light.svg
  system:
    game: sorcerer
    description: <p>The nurses, porters and one cleaner who have St Brannock's from eight until eight. They have
      smuggled in a horse, found a brother in Tasmania and forged a degree. It is not sentiment, they say.</p>
    notes: <p>A wish that is granted leaves nothing behind, so they grant them all, or talk the patient down to one that
      they can. Twice the wish was for somebody to be hurt. They drew lots, and they don't discuss it.</p> <p>A full
      clock is a Bang:</p> <ul> <li><strong>A third wish that means blood.</strong> A dying woman wants her
      stepfather dead by Friday, and has reason. Either it is done, or it becomes a demon that won't stop at him.
      Nights ask a sorcerer to draw with them.</li> <li><strong>The rota breaks.</strong> Agency staff cover a
      weekend, and five people die wanting things. One of the five wanted a sorcerer's demon to come home.</li>
      </ul>
    wants: Everyone to die with nothing outstanding.
    wantsRevealed: false
    standing: wary
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.sorcerer-bestiary.Actor.sorcSisterProthe
        kind: person
        name: Sister Prothero
        note: In charge, and hasn't taken a night off in a month.
        revealed: true
      - uuid: Compendium.sorceries.sorcerer-foes.Actor.TheNightPorter00
        kind: person
        name: The Night Porter
        note: Not on the payroll. Nobody has liked to mention it.
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-foes.Actor.MisterSunday0000
        kind: person
        name: Mister Sunday
        note: The one that they missed.
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacFriends00
        kind: faction
        name: The Friends of St Brannock's
        note: Fought entirely through the visiting hours and the tea urn.
        standing: war
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacGorringe0
        kind: faction
        name: Gorringe & Strachan
        note: The van comes before the bed is cold.
        standing: hostile
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacNextOfKin
        kind: faction
        name: The Bereaved
        note: They ask good questions, and two of the answers mean prison.
        standing: wary
        revealed: false
    clocks:
      - id: lots
        name: A third wish that means blood
        size: 6
        revealed: false
      - id: agency
        name: The rota breaks
        size: 4
        revealed: false
    ticks:
      lots: 1
      agency: 1
- _id: sorcFacGorringe0
  name: Gorringe & Strachan
  type: faction
  img: systems/sorceries/icons/sorcerer/gavel.svg
  system:
    game: sorcerer
    description: <p>Auctioneers and valuers. Whole houses cleared with sympathy and dispatch. General sale on Saturdays,
      in the old Bethel chapel; certain lots on Saturday nights, by card.</p>
    notes: <p>Most demons are never Summoned. They settle in a coat or a clock and wait to fade, and the firm gets there
      first. Nobody has seen Strachan since 1988, though he signs the cheques, and the long-case clock in the office
      is never for sale.</p> <p>A full clock is a Bang:</p> <ul> <li><strong>A sorcerer's demon is
      catalogued.</strong> The estimate arrives by post, with the date of the house clearance. The demon has seen
      the figure, and thinks that it explains a good deal about how it is treated.</li> <li><strong>The night lots
      go in the day sale.</strong> Forty people take home a bargain. One of them is on a sorcerer's diagram, and
      hasn't been so happy in years.</li> </ul>
    wants: To know who is dying, and what they own, a week before the family does.
    wantsRevealed: false
    standing: neutral
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.sorcerer-bestiary.Actor.sorcMalcolmGorri
        kind: person
        name: Malcolm Gorringe
        note: The surviving partner, as he sometimes says by mistake.
        revealed: true
      - uuid: Compendium.sorceries.sorcerer-bestiary.Actor.sorcGoingGoing00
        kind: person
        name: Going Going
        note: The senior partner, in practice.
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-bestiary.Actor.sorcClearanceMan
        kind: person
        name: Clearance Man
        note: Six, and a vacancy.
        revealed: true
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacFriends00
        kind: faction
        name: The Friends of St Brannock's
        note: Suppliers, and the best customers.
        standing: friendly
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacNights000
        kind: faction
        name: Nights
        note: Every wish that they grant is stock destroyed.
        standing: wary
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacNextOfKin
        kind: faction
        name: The Bereaved
        note: They have started coming to the viewings.
        standing: hostile
        revealed: false
    clocks:
      - id: catalogue
        name: A sorcerer's demon is catalogued
        size: 4
        revealed: false
      - id: public
        name: The night lots go in the day sale
        size: 8
        revealed: false
    ticks:
      catalogue: 0
      public: 2
- _id: sorcFacNextOfKin
  name: The Bereaved
  type: faction
  img: systems/sorceries/icons/sorcerer/grave-flowers.svg
  system:
    game: sorcerer
    description: <p>A bereavement group, Thursdays at seven, above the library. One evening somebody said that she had
      heard her dead mother's words come out of a stranger's dog, and nobody laughed. Now they keep minutes.</p>
    notes: <p>Fourteen ordinary people with a wall chart, and it is mostly right. Half want every demon burned. The
      other half want their own dead's wishes back, at home, whatever they eat. Each sorcerer's demon was once
      somebody's last words, and that somebody had family.</p> <p>A full clock is a Bang:</p> <ul> <li><strong>They
      trace a sorcerer's demon.</strong> A widower comes to the door with a photograph. He doesn't want trouble. He
      would just like ten minutes with it, and the demon is hiding.</li> <li><strong>They try it
      themselves.</strong> Fourteen helpers, a library book, and no idea what a Binding is. It works. At midnight
      one of them rings a sorcerer, whispering, from the toilets.</li> </ul>
    wants: To be told what their dead said, and who has it now.
    wantsRevealed: false
    standing: wary
    standingRevealed: true
    links:
      - uuid: Compendium.sorceries.sorcerer-bestiary.Actor.sorcDeniseSugden
        kind: person
        name: Denise Sugden
        note: Takes the register.
        revealed: true
      - uuid: Compendium.sorceries.sorcerer-foes.Actor.SamWhitlock00000
        kind: person
        name: Sam Whitlock
        note: Came once about a complaint, and now brings the milk.
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-bestiary.Actor.sorcLorraineAckr
        kind: person
        name: Lorraine Ackroyd
        note: Stopped coming in August.
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-bestiary.Actor.sorcKeithLumley0
        kind: person
        name: Keith Lumley
        note: Has been given the leaflet.
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacFriends00
        kind: faction
        name: The Friends of St Brannock's
        note: They were in the room, and we were sent for coffee.
        standing: hostile
        revealed: false
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacGorringe0
        kind: faction
        name: Gorringe & Strachan
        note: Sold Mother's things, and Mother.
        standing: war
        revealed: true
      - uuid: Compendium.sorceries.sorcerer-factions.Item.sorcFacNights000
        kind: faction
        name: Nights
        note: Kind, and lying about something.
        standing: civil
        revealed: false
    clocks:
      - id: chart
        name: They trace a sorcerer's demon
        size: 4
        revealed: false
      - id: circle
        name: They try it themselves
        size: 6
        revealed: false
    ticks:
      chart: 1
      circle: 0
