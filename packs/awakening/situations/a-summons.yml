_id: awHandSummons000
name: A Summons
pages:
  - _id: awHandSummoPage1
    name: A Summons
    type: text
    text:
      format: 1
      content: >-
        <h2>In the matter of certain Wonders, lately done without licence</h2> <p><strong>You are required</strong> at
        the Wool Hall tomorrow at dusk, as a person seen standing near.</p> <p>One ZENOBIE, styled the Marvellous, of
        no parish, has freely confessed to the whole of them, and to several not yet reported. The Assize will decide
        whether she is <strong>property</strong> or <strong>a hazard</strong>.</p> <p>You will be asked whether it was
        she. One word will do. You will then be paid fourpence, and troubled no further as long as you live.</p>
        <p>Bring no dogs, mirrors or open flames. Candles are provided.</p> <p><em>On the back, in pencil:</em> She
        thinks it is only a ceremony. I have seen it done. I am forbidden to speak to you, and shall be on the quay at
        ten, not speaking. V.</p>
