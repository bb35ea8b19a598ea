_id: sorcHandoutLettr
name: A Letter, Stamped and Not Posted
pages:
  - _id: sorcHandoutLetp0
    name: The Letter
    type: text
    text:
      format: 1
      content: <p><em>St Brannock's, the side room. Monday, I think.</em></p><p>Yusra,</p> <p>Don't throw this away, it
        has taken me all morning.</p> <p>They say Thursday or Friday. I am not going to tell you that I was wrong to
        marry her, so if that is the price, keep your petrol money. But I was wrong about how you found out, and
        about what I said on the stairs, and I have your father's watch, which I told you was lost.</p> <p>I find
        that I am not frightened. I am just very tired, like the end of a party, when you have your coat on and are
        only waiting for one person.</p> <p>Be civil to Oonagh. She has seen so many people off that she thinks she
        will be good at it.</p> <p>She is posting this on her way home, so you will have it tomorrow. I shall hold
        on until you come. I don't suppose it will be long.</p><p>Maman</p>
