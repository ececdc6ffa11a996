title: Does a commander die?
question: Bob's commander is destroyed, and he puts it into the command zone. Does his Zulaport Cutthroat trigger?
answer: Yes. The commander goes to the graveyard first, and moves on from there as a state-based action.
rules: ["903.9a", "700.4"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain]
      - id: bob
        battlefield: [{ card: "Isamaru, Hound of Konda", commander: true }, Zulaport Cutthroat]
  actions:
    - { type: cast, card: Shock, targets: ["Isamaru, Hound of Konda"] }
  choices: [true]
expect:
  players:
    alice: { life: 39 }
    bob: { life: 41, command: ["Isamaru, Hound of Konda"] }
