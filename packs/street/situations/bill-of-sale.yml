_id: streetSaleBill00
name: Bill of Sale
pages:
  - _id: pageSaleBill0001
    name: By Order of the Receivers
    type: text
    text:
      format: 1
      content: >-
        <h2>Everything Must Go</h2> <p>The fixtures and fittings of the <strong>Corporation Baths</strong>, to be sold
        on the premises <strong>tonight at seven</strong>. Viewing from six. Mrs Gazump will take the board.</p>
        <ul><li><strong>Lot 7.</strong> Ninety towels, some unoccupied.</li><li><strong>Lot 12.</strong> The
        echo.</li><li><strong>Lot 23.</strong> Contents of lost property: one gang's luck, boxed, hardly used.</li>
        <li><strong>Lot 30.</strong> A lifeguard.</li><li><strong>Lot 41.</strong> Ornamental figure of a bather, in
        stone, eight metres, arms raised. Answers to Glenys. Some wear to the knees. Would suit a garden. <em>Buyer
        collects.</em></li></ul> <p>Money is not accepted. All lots are sold with good title, on the auctioneer's
        honour. The vendor is not liable for anything that a lot may have been holding at the time.</p> <p><em>Across
        the bottom, in pencil:</em> THAT IS OUR CEILING.</p>
