_id: streetTheTrain00
name: The Train Now Approaching
flags: { sorceries: { situation: true } }
pages:
  - _id: pageTheTrain0001
    name: The Hook
    type: text
    text:
      format: 1
      content: >-
        <p>Start at one in the morning in @UUID[Compendium.sorceries.street-places.Item.plLuckyEel000000]{the Lucky
        Eel}. The radio has been reading out the same
        @UUID[Compendium.sorceries.street-situations.JournalEntry.streetTrainNote0]{notice to passengers} since
        midnight. Show it to the players. The eel is throwing itself at the side of its tank. Then
        @UUID[Compendium.sorceries.street-bestiary.Actor.foeNumberOne0000]{Number One} comes in, on her own feet, out
        of her place for the first time in ninety-five years, and picks one mage to tell.</p> <p><em>"I've been on
        that train. On the roof, when I was nine. It does go Outside, dear, but the ones who sat indoors weren't there
        when we arrived. I came back because I'd gone out of turn. And I brought something home in my hat, and sold it
        for a bowl of soup."</em></p> <p>She is not looking at the tank.</p> <p><strong>What is happening.</strong>
        @UUID[Compendium.sorceries.street-bestiary.Actor.foeFourTen000000]{The 4.10 to Outside} is an eel, and the one
        in the tank is its young. It has finally caught the scent. At ten past four it will lie along
        @UUID[Compendium.sorceries.street-places.Item.plPlatformNought]{Platform Nought} with its mouth open, and a
        thousand of @UUID[Compendium.sorceries.street-factions.Item.facTheQueue00000]{the Queue} will walk in,
        children first. She has told them. They said that she had lost her place.</p> <p><strong>What anyone at the
        counter can tell them.</strong> Give all three leads at once:</p> <ul><li>That is Velvet Ansa's voice on the
        radio, but she has never in her life said the same thing twice.</li><li>The Queue is packing, and will only
        take an instruction from the front or from a loudspeaker.</li> <li>The gangs' truce at this counter is sworn
        on the eel. It lasts as long as the eel is in the tank.</li></ul> <p><strong>The clock.</strong> Each place
        takes about an hour, journey included, and the platform must be one of the three. There is no time for
        downtime. <strong>What is in it for them</strong> is a thousand people who never forget who was ahead of
        them.</p>
  - _id: pageTheTrain0002
    name: Three Stops
    type: text
    text:
      format: 1
      content: >-
        <p><strong>The Lucky Eel (pool 3).</strong> The eel is as long as a sofa, and lives an hour out of water. The
        tank takes four to carry. Two @UUID[Compendium.sorceries.street-foes.Actor.foeDoorstepThug0]{Doorstep Thugs}
        of @UUID[Compendium.sorceries.street-factions.Item.facReceivers0000]{the Receivers} and a
        @UUID[Compendium.sorceries.street-foes.Actor.foeGutterGunner0]{Gutter Gunner} of
        @UUID[Compendium.sorceries.street-factions.Item.facKeyholders000]{the Keyholders} are eating, and will unite
        to stop a theft. The cook would give it up for something else that every gang would swear on. Let the players
        say what, and call for a Psyche save only if it costs them nothing.</p>
        <p>@UUID[Compendium.sorceries.street-places.Item.plStudioB0000000]{Studio B} <strong>(pool 6).</strong> The
        red lamp has blown. A @UUID[Compendium.sorceries.street-bestiary.Actor.foeThingStalls00]{Thing from the
        Stalls} has the microphone and the voice, and is passing on what it hears in the drains. Two more are in the
        water. @UUID[Compendium.sorceries.street-foes.Actor.foeVelvetAnsa000]{Velvet Ansa} is locked in the record
        library, asleep for the first time in six years. Any red light restores order. If she is woken,
        @UUID[Compendium.sorceries.street-factions.Item.facNightService0]{the Night Service} broadcasts a correction
        and half the Queue goes home. She will not forgive being woken, or being left.</p>
        <p>@UUID[Compendium.sorceries.street-places.Item.plGrandLobby0000]{The Grand Lobby} <strong>(pool 6).</strong>
        The Queue is rolling up three centuries of bedding. Two families claim to be Two, and so to be the new front,
        and six @UUID[Compendium.sorceries.street-bestiary.Actor.foeQueueMarshal0]{Queue Marshals} stand between them.
        Number One still has her ticket, but it is void unless both families agree that she only stepped out and that
        someone was minding her place. Each will agree if it can be Two. With a good ticket, whoever holds it boards
        first, and nobody may pass them.</p> <p><strong>If nobody
        interferes:</strong></p><ul><li><strong>2.00.</strong> Every drain in the district smells of cut
        grass.</li><li><strong>3.00.</strong> The Queue takes off its shoes and starts down, singing quietly.</li>
        <li><strong>4.10.</strong> The train is on time.</li><li><strong>4.11.</strong> It leaves with two hundred.
        The rest step up to the edge, and the board shows another tomorrow.</li></ul>
  - _id: pageTheTrain0003
    name: The Platform
    type: text
    text:
      format: 1
      content: >-
        <p>@UUID[Compendium.sorceries.street-scenes.Scene.streetSceneTrain]{Platform Nought} has a <strong>pool of
        8</strong>. The Queue winds down the stairs and between the ropes, with three Marshals to see that nobody
        pushes in, which includes rescuers. A @UUID[Compendium.sorceries.street-bestiary.Actor.foeNightRunner00]{Night
        Service Runner} is taping it all, and a Thing waits in the flooded end of the track.</p> <p>Roll initiative as
        the doors open. @UUID[Compendium.sorceries.street-bestiary.Actor.foeConductor0000]{The Conductor} steps out,
        and while he is lit it takes an Intellect save, within arm's reach, to see anything but a train. At the end of
        each round forty people board, or twenty if Velvet has spoken, or none if the front is held. At the end of
        round five it leaves. Until then its passengers are alive, and finding the seats rather damp.</p>
        <ul><li><strong>The microphone</strong> is in the kiosk. A full action and a Psyche save stop the boarding for
        a round. Anyone who thinks to announce a change of platform needs no save, and stops it for two.</li>
        <li><strong>The live rail</strong> runs along the far wall. Bridging it to the train takes something long and
        metal, a full action and a Body save. The train takes 3d6 damage, and on a failure the mage takes 1d6
        too.</li> <li><strong>The chocolate machine</strong> works. One bar takes one child out of the line, and the
        family follows.</li> <li><strong>Going aboard</strong> is easy. Inside, a full action leads ten people out,
        and the train gets no save against anything.</li> <li><strong>The eel</strong> must reach the track in front
        of the headlamps, at the far end from the stairs. In its tank, that is three full actions from the foot of the
        stairs.</li></ul> <p>Area Maleficence on the platform hits the Queue.</p>
  - _id: pageTheTrain0004
    name: How It May End
    type: text
    text:
      format: 1
      content: >-
        <ul><li><strong>The eel goes home.</strong> The train sets down its passengers, and the two of them leave
        backwards. Unless the cook was given something to swear on, the truce is over: move every gang a step towards
        war with every other.</li> <li><strong>The train is driven off.</strong> It knows where its young is now, and
        the Lucky Eel is over a drain. Give it two downtimes.</li> <li><strong>The train is killed.</strong> The
        district eats for a year. It was the only thing that knew the way Outside, and the Queue works that out by
        breakfast. They are hostile, in order.</li> <li><strong>The train leaves full.</strong> Everyone moves up, and
        nobody will hear a word against it. It calls every night until someone stops it.</li></ul> <p>However it ends,
        clear the Queue's clock <em>The train to Outside is announced</em>. If the Thing kept the microphone, tick
        <em>The things in the stalls learn to speak</em> three times.</p> <p><strong>The breath, and a Level.</strong>
        A train that has its young back sighs, once, with lungs that it filled Outside. Each mage who stands at the
        edge and breathes it in <strong>gains a Level</strong>, and freckles. So does one who cuts it out of a dead
        train, but they will not enjoy it.</p> <p><strong>Number One</strong> climbs on the roof if she is helped,
        since it is her turn. She leaves her ticket with the mage that she told. Fill <em>Number One is dying</em>:
        both families are now behind that mage, and watching their health.</p>
