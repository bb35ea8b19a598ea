_id: sorcHandoutLots0
name: Catalogue of the Evening Sale
pages:
  - _id: sorcHandoutLotp0
    name: Catalogue
    type: text
    text:
      format: 1
      content: <h2>Gorringe &amp; Strachan</h2><p><em>The Old Bethel, Saturday, at eleven at night. Effects of various
        persons, no longer required.</em></p> <p><strong>Lot 9.</strong> A telephone, disconnected 1991. Rings on
        birthdays. Wishes only to know that you got home safely, and will take steps.</p> <p><strong>Lot
        17.</strong> A gentleman's shaving brush, with about nine words in it. Unheard by the family.</p>
        <p><strong>Lot 22.</strong> A metronome, the property of a teacher. Concerns a pupil.</p> <p><strong>Lot
        30.</strong> An album of other people's photographs. You will find that you knew him well.</p>
        <p><strong>Lot 41.</strong> <strong>An overcoat, grey wool, one cuff darned. A devoted example, the finest
        that we have handled. The wearer will never be cold or ill again. Would suit a detached
        property.</strong></p> <p><strong>Lot 58.</strong> The stock of a bookshop. Available shortly.</p>
        <p><em>All lots are sold as seen, and as they see you. Kindly do not step on the chalk, try anything on, or
        answer. The house accepts cash, cheques and other things. No children.</em></p>
