title: Taking the monarchy
question: Bob is the monarch, and Alice's creature deals combat damage to him. Does she draw a card this turn?
answer: Yes. She becomes the monarch, and the monarch draws at the beginning of their own end step.
rules: ["725.2"]
request:
  state:
    format: commander
    players:
      - id: alice
        battlefield: [Grizzly Bears]
      - id: bob
        monarch: true
  actions:
    - { type: attack, attackers: [Grizzly Bears] }
    - { type: advance, step: end }
expect:
  players:
    alice: { monarch: true, hand: 1 }
