_id: starterVisiting0
name: Visiting Hours
pages:
  - _id: pageSettingUp000
    name: Setting Up
    type: text
    text:
      format: 1
      content:
        "<p>One evening, for two to four sorcerers. Load the starter from the GM's panel. Then <strong>Setting</strong>, in the Actors tab, opens
        The Last Ward, which says what Humanity is here and holds the Bangs.</p> <p>Each sorcerer comes with a demon, bound already. Open play by asking
        how it was done, and what was promised. Once they know Mister Sunday for what it is, give the players Limited rights to it, or put its token
        on the scene, so that they can pick it for a ritual.</p> <ul>
        <li>@UUID[Compendium.sorceries.sorcerer-characters.Actor.RuthCalloway0000]{Ruth Calloway} and
        @UUID[Compendium.sorceries.sorcerer-characters.Actor.LittleThirst0000]{Little Thirst}</li>
        <li>@UUID[Compendium.sorceries.sorcerer-characters.Actor.FelixOduya000000]{Felix Oduya} and
        @UUID[Compendium.sorceries.sorcerer-characters.Actor.TheWidow00000000]{The Widow}</li>
        <li>@UUID[Compendium.sorceries.sorcerer-characters.Actor.DoloresVance0000]{Dolores Vance} and
        @UUID[Compendium.sorceries.sorcerer-characters.Actor.Deputy0000000000]{Deputy}</li>
        <li>@UUID[Compendium.sorceries.sorcerer-characters.Actor.JonahPell0000000]{Jonah Pell} and
        @UUID[Compendium.sorceries.sorcerer-characters.Actor.Erratum000000000]{Erratum}</li> </ul>"
  - _id: pageWhatIsGoingO
    name: What Is Going On
    type: text
    text:
      format: 1
      content: <p>For thirty years @UUID[Compendium.sorceries.sorcerer-foes.Actor.MrsGarland000000]{Mrs Garland} kept
        @UUID[Compendium.sorceries.sorcerer-foes.Actor.MisterSunday0000]{Mister Sunday} fed on the hospice's patients,
        who will forgive anybody anything. Nine days ago it asked her to be the one who forgave it. She broke the
        Binding.</p> <p>Unbound, it is dwindling. It has dug up a body that it was once fond of, checked itself in,
        and set about auditioning new masters. Every Kicker is one of its invitations.</p> <ul> <li><strong>Ruth's
        patient</strong> is Mr Tenterden, and Mister Sunday is wearing him.</li> <li><strong>Felix's prodigy</strong>,
        Mina, is Tenterden's granddaughter. Grandpa taught her the piece on Tuesday.</li> <li><strong>Dolores's
        corpse</strong> was the last host. Mister Sunday has been practising her handwriting.</li> <li><strong>Jonah's
        diary</strong> was dictated to a night nurse. The Sunday entry describes a Binding in Room 12.</li> </ul>
        <p>Mrs Garland wants it back, and has sent
        @UUID[Compendium.sorceries.sorcerer-foes.Actor.HiredMuscle00000]{Hired Muscle} to discourage the competition.
        @UUID[Compendium.sorceries.sorcerer-foes.Actor.SamWhitlock00000]{Sam Whitlock} is one day behind everyone.</p>
  - _id: pageRunningIt000
    name: Running It
    type: text
    text:
      format: 1
      content:
        "<p>Start each player in their Kicker, and cut between them. When a scene goes slack, set off a Bang. Play
        the bound demons as jealous: none of them wants a new sibling.</p> <p>Each night, click <strong>Time
        passes</strong> on Mister Sunday. At Power 2 it stops being charming and Hops into Mina, who is young, and
        loved, and will be forgiven.</p> <p>There is no right ending. Each of these has a price:</p> <ul>
        <li><strong>Bind it.</strong> It lets Mina go. Somebody must now forgive it, regularly, and mean it.</li>
        <li><strong>Banish it.</strong> Punish it first, or work together. Whoever it is wearing feels
        everything.</li> <li><strong>Contain it.</strong> It can't fade, and it can talk. Who visits?</li>
        <li><strong>Give it back.</strong> Mrs Garland is grateful, and the hospice goes on as it always has.</li>
        </ul> <p>Call for a [[/request sorcerer.check]]{Humanity check} whenever someone uses another person's pain as a tool, and offer a [[/request sorcerer.gain]]{gain}
        when they stay with it at a cost. Spotting the hymn that every host hums is [[/request sorcerer.roll score=lore against=3]]{Lore against 3 dice}. Its True Name is on the back of Mrs Garland's wedding photograph.</p>"
