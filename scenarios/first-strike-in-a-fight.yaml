title: First strike in a fight
question: Youthful Knight, a 2/1 with first strike, fights a 2/2. Does it survive?
answer: No. A fight is not combat, so both deal their damage at once, and both die.
rules: ["701.14d", "701.14a"]
request:
  state:
    players:
      - id: alice
        hand: [Prey Upon]
        battlefield: [Forest, Youthful Knight]
      - id: bob
        battlefield: [Grizzly Bears]
  actions:
    - { type: cast, card: Prey Upon, targets: [Youthful Knight, Grizzly Bears] }
expect:
  players:
    alice: { graveyard: [Youthful Knight, Prey Upon] }
    bob: { graveyard: [Grizzly Bears] }
