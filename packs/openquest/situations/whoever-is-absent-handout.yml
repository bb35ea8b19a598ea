_id: oqHandDinner0000
name: A Black-Edged Card
pages:
  - _id: oqHandDinnerP100
    name: A Black-Edged Card
    type: text
    text:
      format: 1
      content: >-
        <p><em>The surviving Annuitants request the company of</em> <strong>Doctor Compline, or bearer,</strong> <em>at
        their Hundred and Twentieth Annual Dinner, aboard the barge</em> Perseverance<em>, at nine.</em></p>
        <p>Members are reminded of the Rules.</p> <ol> <li>The roll is called at midnight. Whoever is absent is
        dead.</li> <li>A member shall burn at the door all but five points of their power, and leave anything longer
        than a hand with the coats.</li> <li>No member shall kill another, or cause it to be done. The share of one
        who does shall go to the household of the deceased.</li> <li>The share of a member who dies naturally is
        divided among the rest, who shall not cheer.</li> <li>A proxy's act is the member's. The member forfeits, and
        the proxy is put in the canal.</li> <li>The last takes the Cup.</li> </ol> <p>Expected: Dame Hespera Malpas,
        Prebendary Uvedale, Sir Baldry Yaxley.</p> <p><em>Added in violet ink:</em> So sorry to hear that you have been
        unwell. Do send someone young. H.M.</p>
