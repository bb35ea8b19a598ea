_id: anHandoutWrit000
name: A Writ, Still Warm
pages:
  - _id: anHandoutWrPage0
    name: The Writ
    type: text
    text:
      format: 1
      content: >-
        <p><strong>In the Brass Assize, sitting since the First Day.</strong> The Waterfront Partnership against
        Persons Unknown, who know who they are.</p> <p><strong>Whereas</strong> on the night of the thirty-first of
        September you did meddle with a river, the same running uphill under licence;</p> <p><strong>And
        whereas</strong> the complainant has lost thereby one marina, valued at forty years; goodwill, at thirty-five
        years; and a scale model with boats, at fifteen years; being in all one hundred years, to be taken from your
        lives or your learning;</p> <p><strong>And whereas</strong> the foreman of the Reach pumping station swears
        that he saw it done with his own living eyes;</p> <p><strong>You are commanded</strong> to appear at Number
        Two Gasholder at dusk. One pawnbroker has been retained against your attendance, and will not be returned in
        the same shape.</p> <p><em>Sealed, Escapement J. This court does not make mistakes.</em></p>
