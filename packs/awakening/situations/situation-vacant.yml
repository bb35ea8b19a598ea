_id: awHandNotice0000
name: Situation Vacant
pages:
  - _id: awHandNoticPage1
    name: Situation Vacant
    type: text
    text:
      format: 1
      content: >-
        <h2>The Low Vesper Bridge Company requires a Resident Keeper for its Third Pier</h2> <p>The post is
        <strong>permanent</strong>, and the duties are light. A room is provided, newly built, quiet, and free from
        draughts.</p> <p>Applicants should be sound in wind, of good character, and not above five feet four inches.
        No references are needed. No luggage is needed.</p> <p>On the Keeper's taking up residence, <strong>all sums
        owed to the Court by the Keeper and the Keeper's heirs will be struck out.</strong> One candle will be
        supplied.</p> <p>The Company regrets that it cannot allow visitors.</p> <p><em>Across the foot, in red:</em>
        FILLED. The Company thanks all nineteen applicants.</p>
