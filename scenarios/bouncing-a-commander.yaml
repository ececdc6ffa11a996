title: Bouncing a commander
question: Alice casts Unsummon on Bob's commander. Where does it go?
answer: To his hand or to the command zone, as Bob chooses.
rules: ["903.9b"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [Unsummon]
        battlefield: [Island]
      - id: bob
        battlefield: [{ card: "Isamaru, Hound of Konda", commander: true }]
  actions:
    - { type: cast, card: Unsummon, targets: ["Isamaru, Hound of Konda"] }
expect:
  decision: { player: bob, rule: 903.9b }
  outcomes:
    - players:
        bob: { hand: ["Isamaru, Hound of Konda"] }
    - players:
        bob: { command: ["Isamaru, Hound of Konda"] }
