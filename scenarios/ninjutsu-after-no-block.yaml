title: Ninjutsu
question: Ornithopter attacks and is not blocked. Alice swaps it for Ninja of the Deep Hours. Can Bob block the Ninja?
answer: >-
  No. Blockers have been declared, so the Ninja enters attacking and unblocked. It deals its damage, and she may
  draw.
rules: ["702.49a", "508.4"]
request:
  state:
    players:
      - id: alice
        hand: [Ninja of the Deep Hours]
        battlefield: [2 Island, Ornithopter]
        library: [Forest, Forest]
      - id: bob
        battlefield: [Hill Giant]
  actions:
    - { type: attack, attackers: [Ornithopter] }
    - { type: advance, step: declareBlockers }
    - { type: activate, source: Ninja of the Deep Hours }
    - { type: advance, step: main2 }
  choices: [true]
expect:
  players:
    alice: { hand: [Ornithopter, Forest] }
    bob: { life: 18 }
