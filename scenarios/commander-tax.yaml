title: Commander tax
question: Alice has cast Isamaru, Hound of Konda from the command zone twice. What does it cost now?
answer: >-
  {4}{W}. It costs {2} more for each earlier time that she cast it from there.
rules: ["903.8"]
request:
  state:
    format: commander
    players:
      - id: alice
        battlefield: [5 Plains]
        command: [{ card: "Isamaru, Hound of Konda", commander: true, commanderCasts: 2 }]
      - id: bob
  actions:
    - { type: cast, card: "Isamaru, Hound of Konda" }
expect:
  permanents:
    Plains: { tapped: true }
  players:
    alice: { command: [] }
