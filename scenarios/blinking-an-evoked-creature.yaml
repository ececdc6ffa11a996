title: Blinking an evoked Mulldrifter
question: >-
  Alice evokes Mulldrifter and casts Cloudshift on it with its triggers on the stack. Must she still sacrifice it?
answer: >-
  No. It returns as a new object, which was not evoked and which the old trigger can't find. She keeps it and draws
  four cards.
rules: ["400.7", "702.74a"]
request:
  state:
    players:
      - id: alice
        hand: [Mulldrifter, Cloudshift]
        battlefield: [3 Island, Plains]
      - id: bob
  actions:
    - { type: cast, card: Mulldrifter, using: evoke, pay: [Island, Island, Island] }
    - { type: resolve, count: 1 }
    - { type: cast, card: Cloudshift, targets: [Mulldrifter] }
  options: { decisions: default }
expect:
  players:
    alice: { hand: 4, graveyard: [Cloudshift], battlefield: [3 Island, Plains, Mulldrifter] }
