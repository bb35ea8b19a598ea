_id: anHandoutCard000
name: A Card, Edged in Damp
pages:
  - _id: anHandoutCaPage0
    name: The Card
    type: text
    text:
      format: 1
      content: >-
        <p><em>The Dowager Cloaca, At Home. Thursday, midnight, the Jubilee Lido. Deep end.</em></p> <p>A chair
        having fallen vacant, you are invited to fill it. The late occupant left on the table <strong>the mornings of
        Tanner's Reach</strong>, in perpetuity, somewhat used. They will go to whoever takes two hands of three.</p>
        <p><strong>House rules</strong></p> <ol> <li>Stake nothing that you would not miss. Money is not missed.</li>
        <li>Fifty-two cards are sufficient.</li> <li>No spell is to be <em>shaped</em> on the premises.</li>
        <li>Guests will not mention prayer, or how long it has been.</li> <li>No running.</li> </ol> <p><em>Carriages
        at dawn, if any.</em></p>
