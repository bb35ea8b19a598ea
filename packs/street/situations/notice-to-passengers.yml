_id: streetTrainNote0
name: Notice to Passengers
pages:
  - _id: pageTrainNote001
    name: Notice to Passengers
    type: text
    text:
      format: 1
      content: >-
        <p><em>Read on the Night Service every five minutes since midnight, in the voice of Velvet Ansa, with a sound
        of dripping.</em></p> <p>Good evening, darlings. The train now approaching Platform Nought is the delayed
        <strong>4.10 to Outside</strong>. We apologise for the three hundred years.</p> <p>There is room for everyone.
        There is always more room further down. Please board by the front doors, which are the wide ones, and let the
        small and tender go first.</p> <p>Passengers are asked to remove shoes, buckles, spectacles and anything else
        that is sharp. Please do not touch the sides. The train does not like the third rail.</p> <p>Lost property:
        would whoever took a small one, about so long, some time ago, please bring it back. Please bring it back.
        Please bring it back.</p><p>Good evening, darlings.</p>
