_id: oqHandSwimming00
name: A Notice of Swimming
pages:
  - _id: oqHandSwimminP10
    name: A Notice of Swimming
    type: text
    text:
      format: 1
      content: >-
        <h2>By Order of the Court of Pins</h2> <p><strong>Sukey Pardoe,</strong> scavenger, having screamed when
        pricked, is suspected of ringing divers households to sleep in Tallow Stairs, and will be</p> <h2>Swum at
        Assize Lock, Tomorrow at Noon</h2> <p>She will be chained to the floor, and both sluices opened, for three
        minutes by the glass.</p> <ul> <li>If the water takes her, she is innocent, and may be collected.</li> <li>If
        any wonder preserves her, she is guilty, and will hang with whoever worked it.</li> <li>If the water fails by
        common accident, the trial is void and cannot be held again.</li> </ul> <p>The public will keep behind the
        south rail, with hands in view and mouths shut. Fifty silver is paid for every mutterer. Do not feed anything
        in the lock.</p> <p><strong>Ormerod,</strong> Searcher-General</p> <p><em>Across the foot, in mud:</em> SHE
        NEVER</p>
